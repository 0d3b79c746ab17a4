import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

const XML = '<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><ArticleTitle>An invented trial';
const FILES = {
  'a.txt': 'Asthma is common. We treated it. Wheezing fell.',
  'cut.xml': XML,
  'cut.xml.gz': gzipSync(XML).subarray(0, 60),
  'damaged.model': 'ten bytes.',
};

it.each([
  ['terms missing.xml', 1, /missing\.xml/],
  ['sections cut.xml', 1, /cut\.xml.*cut short/],
  ['terms cut.xml.gz -o out.csv', 1, /cut\.xml\.gz.*cut short/],
  ['sections a.txt --model ./damaged.model -o out.csv', 1, /damaged\.model/],
  ['terms a.txt --model damaged.model', 1, /damaged\.model/],
  ['terms a.txt -o nowhere/out.csv', 1, /Cannot write nowhere/],
  ['terms a.txt --plugin missing.js', 1, /missing\.js/],
  ['terms --corpus c --store a.txt', 1, /not a bioterm store/],
  ['terms a.txt --measure okapy', 2, /Unknown measure "okapy"\. Did you mean "okapi"/],
  ['terms a.txt -o out.pdf', 2, /Unknown output format "pdf"/],
  ['terms a.txt --lang de', 2, /"de".*en, fr/],
  ['terms a.txt --threads 0', 2, /whole number/],
  ['terms a.txt --multiword', 2, /Did you mean --multi-word/],
  ['term a.txt', 2, /Did you mean terms/],
  ['help trms', 2, /Did you mean "terms"/],
  ['plugins neww mine', 2, /Did you mean "new"/],
  ['serve --vocabulary a.txt', 2, /name some input, or a --corpus/],
  ['corpus list --store a.txt -o a.txt', 2, /a\.txt is one of the inputs/],
  ['terms cut.xml --store a.txt --duplicates-log a.txt', 2, /a\.txt is one of the inputs/],
  ['train sections a.txt --plugin damaged.model -o damaged.model', 2, /one of the inputs/],
  ['train patterns a.txt -o a.txt', 2, /one of the inputs/],
  ['evaluate terms cut.xml --gold a.txt -o a.txt', 2, /one of the inputs/],
  ['terms', 2, /Name the input/],
  ['serve --host 0.0.0.0', 2, /needs a token/],
])('answers "%s" with one line and exit code %i', (line, status, message) => {
  const cwd = scratch(FILES);
  const run = bioterm([...line.split(' '), ...(/^(help|plugins)/.test(line) ? [] : ['--quiet'])], { cwd });
  expect(run).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^bioterm: [^\n]+\n$/) });
  expect(run.stderr).toMatch(message);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES).sort());
});

describe('help', () => {
  it('gives the version', () => expect(bioterm(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/));

  it('finds a command within a command', () =>
    expect(bioterm(['help', 'corpus', 'add'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Usage: bioterm corpus add /),
    }));

  it('has examples for every command', () => {
    function withoutExamples(path) {
      const { stdout } = bioterm([...path, '--help']);
      const listed = stdout.split('\nCommands:\n')[1]?.split('\n\n')[0] ?? '';
      const children = [...listed.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => [...path, name]);
      return [...(stdout.includes('\nExamples:\n') ? [] : [path.join(' ')]), ...children.flatMap(withoutExamples)];
    }
    expect(withoutExamples([])).toEqual([]);
  });
});
