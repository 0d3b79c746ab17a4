// What users trained with a release must work in every later one. These files are never made anew.
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { bioterm } from './bioterm.js';

const kept = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const run = (input, ...args) => JSON.parse(bioterm([...args, '-'], { input }).stdout);

// Each was trained on a few invented sentences, to give answers that the shipped model does not.
it('uses a tagger and an entity tagger of version 1', () => {
  const models = ['--tagger', kept('tagger-1.model'), '--entity-tagger', kept('entities-1.model')];
  const { sentences, entities } = run('Wheezing fell.', 'annotate', '--format', 'jsonl', ...models);
  expect(sentences[0].tokens.map(({ tag }) => tag)).toEqual(['INTJ', 'SYM', 'PUNCT']);
  expect(entities).toEqual([{ start: 0, end: 8, type: 'Sound' }]);
});

it('uses a termhood model of version 1', () => {
  const probability = (...options) =>
    run('Many patients have asthma.', 'terms', '--format', 'json', ...options).terms.find(
      ({ term }) => term === 'patients',
    ).probability;
  expect(probability('--model', kept('termhood-1.model'))).toBeGreaterThan(probability());
});
