import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it } from 'vitest';
import { BIN, bioterm, scratch } from './bioterm.js';

const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const FIRST = {
  id: '1',
  pmid: '1',
  title: 'Mucus',
  year: 2023,
  text: 'Mucus plugs were found in patients with severe asthma.',
};
const SECOND = { id: '2', pmid: '2', year: 2024, text: 'A mucus plug is a sign of airway inflammation.' };

function workspace(files = {}) {
  const cwd = scratch({ 'first.jsonl': lines(FIRST), 'second.jsonl': lines(SECOND), ...files });
  const run = (...args) => bioterm(args, { cwd });
  const terms = (...args) =>
    JSON.parse(run('terms', '--corpus', 'c', '--top', 'all', '--format', 'json', ...args).stdout).terms;
  expect(run('corpus', 'add', 'c', 'first.jsonl').stderr).toContain('c: 1 added, 0 replaced, 0 unchanged, 0 deleted.');
  return { cwd, run, terms };
}

it('gives back what was added, and forgets a removed corpus', () => {
  const { run } = workspace();
  run('corpus', 'add', 'c', 'first.jsonl', 'second.jsonl');
  expect(run('corpus', 'list').stdout).toBe('c: 2 documents, 2023-2024\n');
  expect(
    run('corpus', 'export', 'c')
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([FIRST, SECOND]);
  expect(run('sections', '--corpus', 'c').stdout).toBe(run('sections', 'first.jsonl', 'second.jsonl').stdout);
  expect(run('corpus', 'remove', 'c').status).toBe(0);
  expect(run('terms', '--corpus', 'c')).toMatchObject({ status: 1, stderr: expect.stringContaining('no corpus') });
});

it('keeps the abstract when the same paper comes again without one', () => {
  const { run } = workspace({ 'titles.csv': 'PMID,Title,Journal\n1,Mucus,Invented Journal\n' });
  run('corpus', 'add', 'c', 'titles.csv');
  expect(JSON.parse(run('corpus', 'export', 'c').stdout)).toMatchObject({
    text: FIRST.text,
    journal: 'Invented Journal',
  });
});

it('keeps decisions through new documents, new forms and a new analysis', () => {
  const { cwd, run, terms } = workspace();
  run('corpus', 'reject', 'c', 'mucus plugs');
  run('corpus', 'accept', 'c', 'severe asthma');
  run('corpus', 'add', 'c', 'second.jsonl');
  new Database(join(cwd, 'bioterm.db')).exec("UPDATE analyses SET version = 'older', data = x'00'");
  expect(terms().filter(({ term }) => term.startsWith('mucus plug'))).toEqual([]);
  expect(terms('--only', 'rejected')).toMatchObject([{ frequency: 2, decision: 'rejected' }]);
  expect(run('terms', '--corpus', 'c', '--only', 'accepted', '--format', 'csv').stdout).toMatch(
    /severe asthma.*accepted/,
  );
  run('corpus', 'undecide', 'c', 'mucus plug');
  expect(terms('--only', 'rejected')).toEqual([]);
});

it('makes no corpus of an input that cannot be read, and never writes over the store', () => {
  const { run } = workspace();
  expect(run('corpus', 'add', 'other', 'missing.xml').status).toBe(1);
  expect(run('corpus', 'export', 'c', '--format', 'jsonl', '-o', 'bioterm.db').status).toBe(2);
  expect(run('corpus', 'list').stdout).toBe('c: 1 document, 2023\n');
});

it.skipIf(process.platform === 'win32')('loses nothing when the disk takes no more, and says so', () => {
  const papers = Array.from({ length: 2000 }, (_, at) => ({
    id: `p${at}`,
    text: `Trial ${at}. ${SECOND.text.repeat(9)}`,
  }));
  const { cwd, run } = workspace({ 'many.jsonl': lines(...papers) });
  const command = [
    '-c',
    'ulimit -f 500 && exec "$@"',
    'sh',
    process.execPath,
    BIN,
    'corpus',
    'add',
    'c',
    'many.jsonl',
    '-q',
  ];
  const { status, stderr } = spawnSync('sh', command, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^bioterm: The store .* the disk is full[^\n]*\n$/)]);
  expect(JSON.parse(run('corpus', 'export', 'c').stdout)).toEqual(FIRST);
  expect(run('corpus', 'add', 'c', 'many.jsonl').stderr).toContain('It now holds 2001.');
});
