import { CrfError, trainBatch, type Forbidden } from '@bioterm/crf-wasm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allPaths,
  exactMarginals,
  goldOf,
  labelNames,
  largestGap,
  logSumExp,
  pathScore,
  randomSequences,
  randomSource,
  range,
  stepScore,
  toBatch,
  weightsOf,
  withGroups,
  type Item,
  type Weights,
} from './reference.js';

/** A model with large, arbitrary weights: a barely penalised fit to noise. */
async function noisyModel(seed: number, labels: number, forbidden: Forbidden[] = []) {
  const sequences = randomSequences(seed, labels, Array(30).fill(4));
  const options = { labels: labelNames(labels), l2: 0.05, maxIterations: 8, forbidden };
  const free = weightsOf(
    await trainBatch(toBatch(sequences, labels), { ...options, forbidden: [], gold: goldOf(sequences) }),
    forbidden,
  );
  const legal = sequences.filter((items) => pathScore(free, items, goldOf([items])) > -Infinity);
  const model = await trainBatch(toBatch(legal, labels), { ...options, gold: goldOf(legal) });
  return { model, weights: weightsOf(model, forbidden) };
}

const bestScore = (weights: Weights, items: Item[]) =>
  allPaths(weights, items).reduce((best, { score }) => Math.max(best, score), -Infinity);

describe('against every path', () => {
  it.each(range(50).map((at) => at + 1))('decodes and gives marginals with %i labels', async (labels) => {
    const { model, weights } = await noisyModel(labels, labels);
    const sequences = randomSequences(labels + 100, labels, [1, 0, 2, labels <= 6 ? 5 : labels <= 25 ? 3 : 2], 2);
    const { groups, expanded } = withGroups(labels, sequences);
    const batch = { ...toBatch(sequences, labels), groups };
    const path = model.decodeBatch(batch);
    expanded.forEach((items, at) =>
      expect(pathScore(weights, items, path.subarray(batch.sequenceBounds[at]))).toBeCloseTo(
        bestScore(weights, items),
        4,
      ),
    );
    const expected = expanded.flatMap((items) => exactMarginals(weights, items));
    expect(largestGap(model.marginalsBatch(batch), expected)).toBeLessThan(1e-5);
  });

  it('obeys masks and forbidden transitions, however hard the values push against them', async () => {
    const forbidden: Forbidden[] = [
      [null, 'L1'],
      ['L0', 'L1'],
      ['L2', 'L2'],
      ['L3', 'L0'],
    ];
    const { model, weights } = await noisyModel(1, 4, forbidden);
    const masks = fc.array(fc.option(fc.subarray(range(4), { minLength: 1 }), { nil: undefined, freq: 2 }), {
      minLength: 1,
      maxLength: 5,
    });
    const seen = { possible: 0, impossible: 0 };
    const property = fc.property(fc.nat(), masks, fc.constantFrom(1, 30, 300), (seed, sets, scale) => {
      const items = randomSequences(seed, 4, [sets.length], scale)[0].map((item, t) => ({ ...item, allowed: sets[t] }));
      const batch = toBatch([items], 4);
      const best = bestScore(weights, items);
      seen[best === -Infinity ? 'impossible' : 'possible']++;
      if (best === -Infinity) {
        expect(() => model.decodeBatch(batch)).toThrow(CrfError);
        expect(() => model.marginalsBatch(batch)).toThrow('Sequence 0 has no possible labels');
        return;
      }
      expect(pathScore(weights, items, model.decodeBatch(batch))).toBeCloseTo(best, 2);
      expect(largestGap(model.marginalsBatch(batch), exactMarginals(weights, items))).toBeLessThan(1e-4);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(Math.min(seen.possible, seen.impossible)).toBeGreaterThan(5);
  });
});

describe('a sequence of 10,000 steps', () => {
  /** The forward recurrence in f64, summing or maximising. */
  function sweep(
    items: Item[],
    join: (scores: number[]) => number,
    link: (t: number, from: number, to: number) => number,
  ) {
    const rows = [range(5).map((label) => link(0, -1, label))];
    for (let t = 1; t < items.length; t++)
      rows.push(range(5).map((to) => join(rows[t - 1].map((score, from) => score + link(t, from, to)))));
    return rows;
  }

  it.each([1, 200])('stays exact with values up to %i', async (scale) => {
    const forbidden: Forbidden[] = [['L0', 'L1']];
    const { model, weights } = await noisyModel(2, 5, forbidden);
    const [items] = randomSequences(3, 5, [10_000], scale);
    const link = (t: number, from: number, to: number) => stepScore(weights, items[t], to, from);
    const batch = toBatch([items], 5);

    const best = Math.max(...sweep(items, (scores) => Math.max(...scores), link).at(-1)!);
    expect(pathScore(weights, items, model.decodeBatch(batch))).toBeCloseTo(best, 2);

    const alpha = sweep(items, logSumExp, link);
    const beta = sweep(items, logSumExp, (t, from, to) => (t ? link(items.length - t, to, from) : 0)).reverse();
    const logZ = logSumExp(alpha.at(-1)!);
    const expected = alpha.flatMap((row, t) => row.map((score, label) => Math.exp(score + beta[t][label] - logZ)));
    expect(largestGap(model.marginalsBatch(batch), expected)).toBeLessThan(1e-4);
  });

  it('can be trained on', async () => {
    const { below } = randomSource(4);
    const items = range(10_000).map((t): Item => ({ attributes: [[t % 10 ? 3 + below(9) : t % 3, 1]], gold: [t % 3] }));
    const batch = toBatch([items], 3);
    const model = await trainBatch(batch, { labels: labelNames(3), gold: goldOf([items]) });
    expect(model.decodeBatch(batch)).toEqual(goldOf([items]));
  });
});

it('gives a sequence the same result alone as in a batch', async () => {
  const { model } = await noisyModel(5, 7);
  const property = fc.property(fc.nat(), fc.array(fc.nat(40), { maxLength: 6 }), (seed, lengths) => {
    const sequences = randomSequences(seed, 7, lengths, 3);
    for (const method of ['decodeBatch', 'marginalsBatch'] as const) {
      const alone = sequences.flatMap((items) => [...model[method](toBatch([items], 7))]);
      expect([...model[method](toBatch(sequences, 7))]).toEqual(alone);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});
