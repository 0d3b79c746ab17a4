import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBioterm } from '@bioterm/engine';
import { expect, it } from 'vitest';
import { ASTHMA, LENSES } from '../../engine/test/terms-corpora.js';
import { bioterm, scratch } from './bioterm.js';

const lines = (documents) => documents.map((document) => JSON.stringify(document)).join('\n');
const conllu = LENSES.map(({ id, text, sentences }) => {
  const rows = ({ tokens }) =>
    tokens.map(({ start, end, tag }, at) => `${at + 1}\t${text.slice(start, end)}\t_\t${tag}${'\t_'.repeat(6)}\n`);
  return `# newdoc id = ${id}\n${sentences.map((sentence) => `${rows(sentence).join('')}\n`).join('')}`;
}).join('');

function inFolder() {
  const cwd = scratch({
    'asthma.jsonl': lines(ASTHMA),
    'included.jsonl': lines(ASTHMA.slice(1)),
    'lenses.conllu': conllu,
    'patterns.tsv': 'NOUN\nNOUN NOUN\nADJ NOUN NOUN\n',
    'known.txt': 'asthma\nlung function\nspirometry\nexacerbation\n',
    'plugin.mjs': "export default { name: 'mine', measures: [{ name: 'longest', score: (term) => term.wordCount }] };",
    'hostile.jsonl': lines([{ id: '\u001b[2J', text: 'We saw asthma\u001b[31m in rats.' }]),
  });
  return { cwd, run: (line: string, ...more: string[]) => bioterm([...line.split(' '), ...more], { cwd }) };
}

it('lists what the library lists', async () => {
  const { stdout, status } = inFolder().run(
    'terms asthma.jsonl --format json --sections results,conclusions --years 2019-2023',
  );
  const options = { sections: ['results', 'conclusions'], fromYear: 2019, toYear: 2023, examples: 2 };
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(await createBioterm().terms(ASTHMA, options));
});

it('takes findings for results and conclusions', () => {
  const { run } = inFolder();
  for (const line of ['terms asthma.jsonl --format json --sections', 'sections asthma.jsonl --only'])
    expect(run(`${line} Findings`)).toEqual({ ...run(`${line} results,conclusions`), status: 0 });
});

it("gives the paper's worked values from CoNLL-U and a patterns file", () => {
  const { stdout } = inFolder().run('terms lenses.conllu --preset paper --patterns patterns.tsv --top 2 --format json');
  expect(JSON.parse(stdout)).toMatchObject({
    measure: 'f-tfidf-c:max',
    documents: 5,
    options: { preset: 'paper', patterns: 'patterns.tsv' },
    terms: [
      { term: 'soft contact lens', score: 1.6 },
      { term: 'cornea', score: 1.5 },
    ],
  });
});

it('shows people the terms with their forms, status and sentences', () => {
  const { run } = inFolder();
  expect(run('terms asthma.jsonl').stdout).toMatch(
    /^English terms by termhood\n[^]*\d {2}inhaled corticosteroids +[\d.]+ +6 +2 {2}ICS\n/,
  );
  expect(run('terms asthma.jsonl --vocabulary known.txt --only new --examples 1').stdout).toMatch(
    /eosinophilic asthma .*\n +new; under asthma\n +\[b\] Dupilumab for eosinophilic asthma\n/,
  );
  expect(run('terms asthma.jsonl --per-document --top 1').stdout).toMatch(/\nb\n.*\n1 {2}dupilumab/);
  expect(run('terms hostile.jsonl --examples 1').stdout).not.toContain('\u001b');
});

it('sets some papers against the rest, and saves a table', () => {
  const { run, cwd } = inFolder();
  expect(run('terms included.jsonl --against asthma.jsonl -o terms.tsv').status).toBe(0);
  const [head, first] = readFileSync(join(cwd, 'terms.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  expect(Object.fromEntries(head.map((name, at) => [name, first[at]]))).toMatchObject({
    term: 'dupilumab',
    frequency: '5',
    againstFrequency: '0',
  });
});

it("ranks by a plugin's measure", () => {
  const { stdout } = inFolder().run(
    'terms lenses.conllu --patterns patterns.tsv --plugin plugin.mjs --measure longest --top 1',
  );
  expect(stdout).toMatch(/1 {2}soft contact lens +3\.000/);
});

it('explains a score and an absence', () => {
  const { run } = inFolder();
  expect(run('explain', 'lung function', 'asthma.jsonl', '--measure', 'c-value').stdout).toMatch(
    /lung function: rank \d+ of[^]*c-value = .*log2\(2 \+ 1\) · \(3 −[^]*\[a\] /,
  );
  expect(run('explain spirometry asthma.jsonl --years 2024').stdout).toContain(
    'only outside the chosen sections or years',
  );
});

it('evaluates, and trains models that it then uses', () => {
  const { run, cwd } = inFolder();
  expect(run('evaluate terms asthma.jsonl --gold known.txt --all-measures').stdout).toMatch(
    /75\.0% of the 4 gold terms[^]*c-okapi:average[^]*Multi-word terms/,
  );
  expect(run('train patterns known.txt -o learned.tsv').status).toBe(0);
  expect(readFileSync(join(cwd, 'learned.tsv'), 'utf8')).toBe('NOUN\t3\nNOUN NOUN\t1\n');
  expect(run('train termhood asthma.jsonl --accepted known.txt -o my.model').stderr).toContain('4 accepted');
  expect(run('terms asthma.jsonl --model my.model --top 4').stdout).toContain('spirometry');
});

it.each([
  ['terms asthma.jsonl --measure okapy', 2, /Unknown measure "okapy". Did you mean "okapi"/],
  ['terms asthma.jsonl --years last', 2, /Give a year or a range/],
  ['terms asthma.jsonl --top 0', 2, /whole number/],
  ['terms asthma.jsonl --only new', 2, /--vocabulary/],
  ['terms asthma.jsonl --vocabulary known.txt -o known.txt', 2, /one of the inputs/],
  ['terms asthma.jsonl --vocabulary missing.obo', 1, /missing.obo/],
  ['terms asthma.jsonl --model known.txt', 1, /known.txt cannot be used/],
  ['train termhood lenses.conllu --accepted known.txt -o my.model -q', 1, /None of the accepted terms/],
])('refuses `%s` in one line', (line, status, message) => {
  const { run, cwd } = inFolder();
  const result = run(line);
  expect([result.status, result.stdout, result.stderr.trimEnd().split('\n').length]).toEqual([status, '', 1]);
  expect(result.stderr).toMatch(message);
  expect(existsSync(join(cwd, 'my.model'))).toBe(false);
});
