import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fieldNotes, TRIAL } from '../../sections/test/abstracts.js';
import { bioterm, scratch } from './bioterm.js';

const jsonl = (records: object[]) => records.map((record) => JSON.stringify(record)).join('\n');
const trial = jsonl([{ id: 'T1', title: 'Night \u001b[31mcramps', year: 2021, text: TRIAL.join(' ') }]);

it('shows people an abstract with its findings marked', () => {
  const lines = bioterm(['sections', '-'], { input: trial }).stdout.split('\n');
  expect(lines[0]).toBe('T1 (2021) Night  [31mcramps');
  expect(lines.filter((line) => line.includes('▌')).map((line) => line.split('▌ ')[1])).toEqual(TRIAL.slice(4));
});

it('keeps only the sections that are asked for', () => {
  const { stdout } = bioterm(['sections', '-', '--only', 'Result,conclusions', '--format', 'jsonl'], { input: trial });
  expect(JSON.parse(stdout).sentences.map(({ text }) => text)).toEqual(TRIAL.slice(4));
});

it('trains with a plugin, then labels and evaluates with the model', () => {
  const cwd = scratch({
    'notes.jsonl': jsonl(fieldNotes(20)),
    'first.mjs': `export default { name: 'first', features: [{ name: 'first-word', extract: (s, emit) => emit(s.words[0]) }] }`,
  });
  const run = (...args: string[]) => bioterm([...args, 'notes.jsonl', '--plugin', 'first.mjs'], { cwd });
  expect(run('train', 'sections', '--features', 'first-word', '-o', 'my.model').stderr).toContain(
    '20 labelled abstracts',
  );
  expect(JSON.parse(run('evaluate', 'sections', '--model', 'my.model', '--format', 'json').stdout).weightedF1).toBe(1);
  run('sections', '--model', 'my.model', '--ignore-headings', '-o', 'out.jsonl');
  const [first] = readFileSync(join(cwd, 'out.jsonl'), 'utf8').split('\n');
  expect(JSON.parse(first).sentences[0]).toMatchObject({ section: 'CONCLUSIONS', source: 'model' });
}, 60_000);

it('lists the cue words, and saves a model without some', () => {
  const cwd = scratch();
  const words = (...args: string[]) =>
    JSON.parse(bioterm(['cues', '--format', 'json', ...args], { cwd }).stdout).map(({ word }) => word);
  bioterm(['cues', '--exclude', 'significantly', '-o', 'pruned.model'], { cwd });
  expect(words().filter((word) => word !== 'significantly')).toEqual(words('--model', 'pruned.model'));
}, 60_000);

it.each([
  ['sections trial.jsonl --model papper', 2, /Did you mean "paper"/],
  ['sections trial.jsonl --model gone.model', 1, /Cannot read the model gone.model/],
  ['sections trial.jsonl --model trial.jsonl', 1, /trial.jsonl is damaged or is not a section model/],
  ['sections trial.jsonl --only findins', 2, /Unknown section "findins"/],
  ['sections trial.jsonl --model paper --only methods', 2, /only finds the result section/],
  ['sections titles.jsonl -o out.csv', 1, /no abstract to label/],
  ['train sections trial.jsonl -o out.csv', 1, /nothing to learn from/],
  ['train sections trial.jsonl -o out.csv --features positon', 2, /Did you mean "position"/],
  ['evaluate sections trial.jsonl', 1, /no answers to score against/],
])('answers `%s` in one line and writes nothing', (command, status, message) => {
  const cwd = scratch({ 'trial.jsonl': trial, 'titles.jsonl': jsonl([{ id: '1', title: 'Night cramps', text: '' }]) });
  const result = bioterm([...command.split(' '), '--quiet'], { cwd });
  expect(result.stderr.trim().split('\n').at(-1)).toMatch(message);
  expect([result.status, existsSync(join(cwd, 'out.csv'))]).toEqual([status, false]);
});
