import { readFileSync } from 'node:fs';
import { evaluateModel, readExamples, SectionModel, trainModel } from '@bioterm/sections';
import { expect, it } from 'vitest';
import { labelled, registry, TRIAL } from './abstracts.js';

// The first and last sentences are alike, and each takes its label from a word three sentences away.
const riddles = Array.from({ length: 400 }, (_, n) =>
  labelled([
    ['see below', n & 1 ? 'BACKGROUND' : 'OBJECTIVE'],
    ...Array(2).fill(['wait', 'METHODS']),
    [`${n & 1 ? 'red' : 'blue'} ${n & 2 ? 'cat' : 'dog'}`, 'METHODS'],
    ...Array(2).fill(['wait', 'METHODS']),
    ['see above', n & 2 ? 'RESULTS' : 'CONCLUSIONS'],
  ]),
);

it('carries what a sentence says along the abstract both ways, which the CRF alone cannot', async () => {
  const plan = { scheme: 'sections', features: ['words'], examples: await readExamples(riddles) };
  const scoreOf = async (encoder?) => {
    const model = await SectionModel.fromBytes(await trainModel({ ...plan, encoder }, registry));
    return (await evaluateModel([riddles], registry, { model })).weightedF1;
  };
  expect(await scoreOf({ epochs: 10 })).toBe(1);
  expect(await scoreOf()).toBeLessThan(0.9);
});

// The fixture is a small model of invented abstracts, saved in version 1. It must never be made again.
it('gives a saved model the probabilities that it had when it was trained', async () => {
  const model = await SectionModel.fromBytes(readFileSync(new URL('fixtures/version-1.model', import.meta.url)));
  const examples = await readExamples([{ id: '1', title: 'Night cramps', text: TRIAL.join(' ') }]);
  const results = model.probabilities(examples, registry).filter((_, at) => at % 6 === 3);
  expect(Array.from(results, (probability) => +probability.toFixed(2))).toMatchInlineSnapshot(`
    [
      0.03,
      0.06,
      0.11,
      0.26,
      0.5,
      0.19,
      0.14,
    ]
  `);
});
