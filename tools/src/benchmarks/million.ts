// Runs `terms` and `sections` on 100,000 and 1,000,000 generated abstracts, after showing that these grow as real text
// does. It needs 8 GB of memory and 10 GB of temporary disk. Usage: million.js <data folder> [growth|terms|sections]...
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Document } from '@bioterm/core';
import { dataAndAreas } from '../command-line.js';
import { COMMAND, scratchFolder } from '../command.js';
import { readRecords } from '../data.js';
import { generateCorpus } from './generate-corpus.js';
import { measureProcess } from './processes/measure-process.js';
import { vocabularyGrowth } from './vocabulary-growth.js';

const SIZES = [100_000, 1_000_000];

const { data, areas } = dataAndAreas(['growth', 'terms', 'sections']);
const source = readRecords<Document>(data, 'sections/unstructured.jsonl.gz');
const folder = scratchFolder();

/** The generated corpus starts with the real one, so the steps up to its size give the exponents to follow. */
async function showGrowth(): Promise<void> {
  const sizes = [1 / 16, 1 / 4, 1, 2, 4, 8].map((times) => Math.round(times * source.length));
  const censuses = await vocabularyGrowth(generateCorpus(source, Math.max(...sizes)), sizes);
  const exponent = (at: number, kind: 'words' | 'candidates'): number =>
    +(Math.log(censuses[at][kind] / censuses[at - 1]?.[kind]) / Math.log(sizes[at] / sizes[at - 1])).toFixed(2);
  console.table(
    censuses.map(({ abstracts, words, candidates, once }, at) => ({
      text: abstracts > source.length ? 'generated' : 'real',
      ...{ abstracts, words, candidates },
      'occurring once': +once.toFixed(2),
      ...(at > 0 && { 'exponent, words': exponent(at, 'words'), 'exponent, candidates': exponent(at, 'candidates') }),
    })),
  );
}

function* lines(count: number): Generator<string> {
  for (const document of generateCorpus(source, count)) yield `${JSON.stringify(document)}\n`;
}

if (areas.includes('growth')) await showGrowth();
const commands = Object.entries({ terms: [], sections: ['-o', join(folder, 'sections.jsonl')] }).filter(([name]) =>
  areas.includes(name),
);
for (const size of commands.length > 0 ? SIZES : []) {
  const file = join(folder, `${size}.jsonl`);
  await pipeline(lines(size), createWriteStream(file));
  for (const [name, options] of commands) {
    for (const threads of size === SIZES[0] ? [[], ['--threads', '1']] : [[]]) {
      const { seconds, peakMegabytes } = measureProcess(COMMAND, name, file, ...options, ...threads);
      const run = `${[name, ...threads].join(' ')}, ${size.toLocaleString('en')} abstracts`;
      console.log(`${run}: ${seconds.toFixed(1)} s, ${peakMegabytes.toFixed(0)} MB`);
    }
  }
}
