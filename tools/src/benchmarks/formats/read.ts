// One timed reading in a process of its own, without the loading of modules, as the peer's is. Usage: read.js FILE
import { readDocuments } from '@bioterm/formats';
import { peakMegabytes } from '../processes/peak-memory.js';
import { timed } from '../timing.js';

const { result: records, ...times } = await timed(async () => {
  let count = 0;
  for await (const { id } of readDocuments([process.argv[2]], { keepDuplicates: true })) if (id) count++;
  return count;
});
console.log(JSON.stringify({ records, ...times, peakMegabytes: peakMegabytes() }));
