// Runs the benchmarks one after another, each in a process of its own. Nothing else should be running.
// Usage: <data folder> [part[:word,word]]... The words go to the part's script, as in `features:fr,2000,measures`.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { unknownName } from '@bioterm/core';

const PARTS = ['commands', 'text', 'crf', 'formats', 'features', 'training', 'gateway', 'million'];
/** Every feature at ten times the input, through the library where it can be: there no start-up hides its growth. */
const TENFOLD = ['features:en,2600,26000,long-tenth,long,library', 'training'];

const [data, ...named] = process.argv.slice(2);
if (!data) throw new Error(`Give the data folder, then any of: ${PARTS.join(', ')}, tenfold.`);
const runs = (named.length > 0 ? named : PARTS).flatMap((part) => (part === 'tenfold' ? TENFOLD : part));
for (const [part] of runs.map((run) => run.split(':')))
  if (!PARTS.includes(part)) throw unknownName('part', part, [...PARTS, 'tenfold']);

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const run of runs) {
  console.log(`\n== ${run}`);
  const [part, ...words] = run.split(/[:,]/);
  const script = fileURLToPath(new URL(`benchmarks/${part}.js`, import.meta.url));
  execFileSync(process.execPath, [script, data, ...words], { stdio: 'inherit' });
}
