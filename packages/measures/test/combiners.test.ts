import measures from '@bioterm/measures';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const combine = (name, operands, corpus = {}) => [
  ...measures.combiners
    .find((combiner) => combiner.name === name)!
    .combine(
      operands.map((scores) => Float64Array.from(scores)),
      corpus,
    ),
];

it('takes a harmonic mean only of positive scores', () => {
  expect(
    combine('harmonic', [
      [1, 0, -2, -1],
      [3, 5, 4, -1],
    ]),
  ).toEqual([1.5, 0, 0, 0]);
});

it('lets tied terms share a rank in a vote', () => {
  expect(
    combine('vote', [
      [9, 5, 5, 1],
      [0, 0, 0, 7],
    ]),
  ).toEqual([1 + 1 / 2, 1 / 2 + 1 / 2, 1 / 2 + 1 / 2, 1 / 4 + 1]);
});

it('discounts by the mean over containers, to the same bits in any order', () => {
  const score = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const property = fc.property(fc.array(score, { minLength: 1, maxLength: 40 }), (containers) => {
    const discounted = (scores) =>
      combine('nested', [[0, ...scores]], {
        term: (index) => ({ wordCount: 1, containerCount: index === 0 ? scores.length : 0 }),
        forEachNesting: (visit) => scores.forEach((_, at) => visit(0, at + 1)),
      })[0];
    expect(discounted(containers.toReversed())).toBe(discounted(containers));
    expect(discounted(containers)).toBeCloseTo(-containers.reduce((a, b) => a + b) / containers.length, 6);
  });
  fc.assert(property, { seed: 2 });
});
