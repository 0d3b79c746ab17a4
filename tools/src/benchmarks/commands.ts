// Whole commands, from the start of the process to the last byte written, beside peers that only tag text which is already
// in memory, with their models loaded. Contenders take turns. Usage: commands.js <data folder> [wink-nlp|spacy|start-up]...
// spaCy and en_core_web_sm come from the interpreter that PYTHON names.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataAndAreas } from '../command-line.js';
import { COMMAND, scratchFolder } from '../command.js';
import { readLines } from '../data.js';
import { runScript } from './processes/run-script.js';
import { percentile, seconds } from './timing.js';

const { data, areas } = dataAndAreas(['wink-nlp', 'spacy', 'start-up']);
const folder = scratchFolder();

type Contender = () => number | Promise<number>;

const node =
  (...args: string[]): Contender =>
  () =>
    seconds(() => execFileSync(process.execPath, args, { stdio: 'ignore' }));
const terms = (file: string, ...options: string[]): Contender => node(COMMAND, 'terms', file, ...options);
const sections = (file: string, ...options: string[]): Contender =>
  node(COMMAND, 'sections', file, '-o', join(folder, 'sections.jsonl'), ...options);

/** Prints each contender's median, and its speed relative to the first. */
async function race(title: string, rounds: number, contenders: Record<string, Contender>): Promise<void> {
  const times = Object.values(contenders).map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contender] of Object.values(contenders).entries()) times[at].push(await contender());
  }
  const medians = times.map((all) => percentile(all, 50));
  const rows = medians.map((median) => ({
    seconds: +median.toPrecision(3),
    'times as fast': +(medians[0] / median).toPrecision(3),
  }));
  console.log(`${title}, median of ${rounds}`);
  console.table(Object.fromEntries(Object.keys(contenders).map((name, at) => [name, rows[at]])));
}

if (areas.includes('wink-nlp')) {
  const file = join(data, 'sections/unstructured.jsonl.gz');
  await race('26,278 abstracts', 3, {
    'wink-nlp': () => runScript<number>('wink-nlp.js', file),
    sections: sections(file),
    'sections, one thread': sections(file, '--threads', '1'),
    terms: terms(file),
    'terms, one thread': terms(file, '--threads', '1'),
    'terms, all of them to a file': terms(file, '-o', join(folder, 'terms.csv')),
  });
}
if (areas.includes('spacy')) {
  const file = join(data, 'terms/gold/genia-en.jsonl.gz');
  await race("GENIA's 2,000 abstracts", 3, {
    spaCy: () => runScript<number>('spacy_tags.py', file),
    terms: terms(file),
  });
}
if (areas.includes('start-up')) {
  const file = join(folder, 'one.jsonl');
  writeFileSync(file, readLines(data, 'sections/unstructured.jsonl.gz')[0]);
  await race('One abstract', 15, { 'node -e 0': node('-e', '0'), sections: sections(file), terms: terms(file) });
}
