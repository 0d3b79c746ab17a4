import { hashAttribute, train, trainBatch, type Forbidden, type Progress } from '@bioterm/crf-wasm';
import { describe, expect, it } from 'vitest';
import {
  exactLoss,
  goldOf,
  HASHES,
  labelNames,
  randomSequences,
  randomSource,
  range,
  toBatch,
  toMask,
  weightsOf,
  withGroups,
  type Weights,
} from './reference.js';

/** The steepest slope of the loss along any weight, by central differences. */
function steepestSlope(weights: Weights, loss: (weights: Weights) => number) {
  const slopes = (['transitions', 'states'] as const).flatMap((part) =>
    weights[part].map((weight, at) => {
      const moved = (by: number) => loss({ ...weights, [part]: weights[part].with(at, weight + by) });
      return Math.abs(moved(1e-5) - moved(-1e-5)) / 2e-5;
    }),
  );
  return Math.max(...slopes);
}

describe('by finite differences over every path, training ends where the gradient is zero', () => {
  const forbidden: Forbidden[] = [
    [null, 'L2'],
    ['L0', 'L2'],
  ];
  it.each([
    { name: 'plain attributes', labels: 3 },
    { name: 'two vectors of labels', labels: 5, lengths: [2, 1, 2, 2, 2, 2] },
    { name: 'more labels than fit in registers', labels: 26, lengths: [1, 1, 1, 1] },
    { name: 'one step each', labels: 2, lengths: Array(40).fill(1), scale: 3 },
    { name: 'real values', labels: 3, scale: 4 },
    { name: 'groups', labels: 3, grouped: true },
    { name: 'sequence weights', labels: 3, weighted: true },
    { name: 'partial labels', labels: 3, partial: true },
    { name: 'constraints', labels: 3, constrained: true },
    { name: 'everything', labels: 3, scale: 2, grouped: true, weighted: true, partial: true, constrained: true },
  ])('with $name', async ({ labels, lengths = [3, 1, 0, 4, 2, 3, 2, 3], ...has }) => {
    const { below } = randomSource(7);
    const sequences = randomSequences(11, labels, lengths, has.scale);
    for (const items of sequences)
      items.forEach((item, t) => {
        if (has.constrained && item.gold![0] === 2 && (items[t - 1]?.gold![0] ?? 0) === 0) item.gold = [1];
        if (has.constrained && below(3) === 0) item.allowed = [item.gold![0], below(labels)];
        if (has.partial && below(2)) item.gold!.push(below(labels));
      });
    const { groups, expanded } = has.grouped ? withGroups(3, sequences) : { groups: undefined, expanded: sequences };
    const sequenceWeights = has.weighted ? lengths.map((_, at) => (at % 4) * 0.75) : undefined;
    const constraints = has.constrained ? forbidden : [];
    const progress: Progress[] = [];
    const model = await trainBatch(
      { ...toBatch(sequences, labels), groups },
      {
        labels: labelNames(labels),
        gold: has.partial
          ? toMask(
              sequences.flat().map(({ gold }) => gold),
              labels,
            )
          : goldOf(sequences),
        l2: 0.3,
        forbidden: constraints,
        sequenceWeights,
        onProgress: (each) => progress.push(each),
      },
    );
    const weights = weightsOf(model, constraints);
    const loss = (at: Weights) => exactLoss(at, expanded, 0.3, sequenceWeights);
    expect(progress.at(-1)!.loss).toBeCloseTo(loss(weights), 4);
    expect(steepestSlope(weights, loss)).toBeLessThan(0.005);
    expect(progress.map(({ iteration }) => iteration)).toEqual(range(progress.length).map((at) => at + 1));
  });

  it('with scores too far apart for f32 probabilities', async () => {
    // The one-step sequences push attribute 0 towards L1, which the last sequence has 300 times over and may not take.
    const pushing = range(20).map(() => [{ attributes: [[0, 1]] as [number, number][], gold: [1] }]);
    const [blocked] = randomSequences(5, 3, [3]);
    blocked.forEach((item, t) => (item.gold = [[0, 2, 1][t]]));
    blocked[0].allowed = [0];
    blocked[1].attributes.push([0, 300]);
    const sequences = [...pushing, blocked];
    const barred: Forbidden[] = [['L0', 'L1']];
    const options = {
      labels: labelNames(3),
      gold: goldOf(sequences),
      forbidden: barred,
      tolerance: 0,
      maxIterations: 300,
    };
    const weights = weightsOf(await trainBatch(toBatch(sequences, 3), options), barred);
    expect(300 * (weights.states[1] - weights.states[2])).toBeGreaterThan(200);
    expect(steepestSlope(weights, (at) => exactLoss(at, sequences, 1))).toBeLessThan(0.05);
  });
});

const phrases = [
  { attributes: [['w=the'], ['w=cell']], labels: ['DET', 'NOUN'] },
  { attributes: [['w=a'], ['w=cell'], ['w=divides']], labels: ['DET', 'NOUN', 'VERB'] },
];

it('learns from string attributes, and ignores unknown ones', async () => {
  const model = await train(phrases, { l2: 0.1 });
  expect(model.labels).toEqual(['DET', 'NOUN', 'VERB']);
  expect(model.decode([['w=the'], ['w=unseen'], { 'w=divides': 1, other: 5 }])).toEqual(['DET', 'NOUN', 'VERB']);
  expect(model.marginals([['w=the', 'unseen']])).toEqual(model.marginals([{ 'w=the': 1 }]));
  expect(model.decode([])).toEqual([]);
  expect(model.marginals([])).toEqual([]);
});

it('penalises by l2 times the squared norm', async () => {
  // The weights are w and -w, where 2 · l2 · w = 1 - p and p = 1 / (1 + e^(-2w)). With l2 = 1, w = 0.20053.
  const model = await train([{ attributes: [['x']], labels: ['yes'] }], { labels: ['yes', 'no'] });
  expect(model.marginals([['x']])[0].yes).toBeCloseTo(0.59894, 4);
});

it('learns a label from lists of candidates', async () => {
  const sequences = [
    ['A', 'B'],
    ['B', 'C'],
  ].map((choices) => ({ attributes: [['x']], labels: [choices] }));
  expect((await train(sequences)).decode([['x']])).toEqual(['B']);
});

it('learns transitions with no attributes at all', async () => {
  const model = await train([{ attributes: [[], [], []], labels: ['A', 'B', 'C'] }]);
  expect(model.decode([[], [], []])).toEqual(['A', 'B', 'C']);
});

it.each([1e-6, 1, 1e6, 1e12])('fits a value of size %d without a penalty', async (size) => {
  const sequences = [...'AAAB'].map((label) => ({ attributes: [{ x: size }], labels: [label] }));
  const model = await train(sequences, { l2: 0 });
  expect(model.marginals([{ x: size }])[0].A).toBeCloseTo(0.75, 3);
});

it('leaves out attributes under minCount', async () => {
  const model = await train(phrases, { minCount: 2 });
  const known = (name: string) => model.weightsOf(Uint32Array.of(hashAttribute(name))).some(Boolean);
  expect(['w=the', 'w=cell'].map(known)).toEqual([false, true]);
});

it('gives the same bytes every time, and leaves its input alone', async () => {
  const sequences = randomSequences(1, 6, Array(200).fill(7), 2);
  const batch = { ...toBatch(sequences, 6), groups: withGroups(2, sequences).groups };
  const before = structuredClone(batch);
  const run = () => trainBatch(batch, { labels: labelNames(6), gold: goldOf(sequences) });
  const [first, second] = await Promise.all([run(), run()]);
  expect(first.toBytes()).toEqual(second.toBytes());
  expect(first.weightsOf(Uint32Array.from(range(HASHES))).every(Boolean)).toBe(true);
  expect(batch).toEqual(before);
});

it('lets a timer stop it', async () => {
  const sequences = randomSequences(1, 50, Array(1000).fill(30));
  const controller = new AbortController();
  const training = trainBatch(toBatch(sequences, 50), {
    labels: labelNames(50),
    gold: goldOf(sequences),
    tolerance: 0,
    signal: controller.signal,
    onProgress: () => setTimeout(() => controller.abort(new Error('stopped'))),
  });
  await expect(training).rejects.toThrow('stopped');
});
