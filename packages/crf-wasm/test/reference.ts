import { BatchBuilder, type Batch, type Forbidden, type Model } from '@bioterm/crf-wasm';

// The CRF by its definition, in f64, visiting every path; and random problems to try it on.

export interface Item {
  attributes: [hash: number, value: number][];
  allowed?: number[];
  gold?: number[];
}

export interface Weights {
  labels: readonly string[];
  forbidden: readonly Forbidden[];
  transitions: number[];
  /** hash × labels, for the hashes 0 to HASHES - 1. */
  states: number[];
}

export const HASHES = 40;

export function randomSource(seed: number) {
  const next = () => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32;
  return { next, below: (limit: number) => Math.floor(next() * limit) };
}

export const range = (length: number) => Array.from({ length }, (_, at) => at);
export const labelNames = (count: number) => range(count).map((at) => `L${at}`);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export function weightsOf(model: Model, forbidden: readonly Forbidden[] = []): Weights {
  const states = [...model.weightsOf(Uint32Array.from(range(HASHES)))];
  return { labels: model.labels, forbidden, transitions: [...model.transitions], states };
}

export function stepScore({ labels, forbidden, transitions, states }: Weights, item: Item, label: number, before = -1) {
  if (item.allowed?.includes(label) === false) return -Infinity;
  if (forbidden.some(([from, to]) => from === (labels[before] ?? null) && to === labels[label])) return -Infinity;
  const own = sum(item.attributes.map(([hash, value]) => Math.fround(value) * states[hash * labels.length + label]));
  return own + (before < 0 ? 0 : transitions[before * labels.length + label]);
}

export const pathScore = (weights: Weights, items: Item[], path: ArrayLike<number>) =>
  sum(items.map((item, t) => stepScore(weights, item, path[t], path[t - 1])));

export function allPaths(weights: Weights, items: Item[]) {
  const paths = items.reduce<number[][]>(
    (starts) => starts.flatMap((start) => weights.labels.map((_, label) => [...start, label])),
    [[]],
  );
  return paths.map((path) => ({ path, score: pathScore(weights, items, path) }));
}

export function logSumExp(scores: number[]) {
  const most = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return most === -Infinity ? most : most + Math.log(sum(scores.map((score) => Math.exp(score - most))));
}

export function exactMarginals(weights: Weights, items: Item[]) {
  const paths = allPaths(weights, items);
  const logZ = logSumExp(paths.map(({ score }) => score));
  const marginals = items.map(() => weights.labels.map(() => 0));
  for (const { path, score } of paths) path.forEach((label, t) => (marginals[t][label] += Math.exp(score - logZ)));
  return marginals.flat();
}

export function exactLoss(weights: Weights, sequences: Item[][], l2: number, sequenceWeights?: number[]) {
  const losses = sequences.map((items, sequence) => {
    const paths = allPaths(weights, items);
    const gold = paths.filter(({ path }) => path.every((label, t) => items[t].gold!.includes(label)));
    const [all, right] = [paths, gold].map((some) => logSumExp(some.map(({ score }) => score)));
    return (sequenceWeights?.[sequence] ?? 1) * (all - right);
  });
  return sum(losses) + l2 * sum([...weights.transitions, ...weights.states].map((weight) => weight ** 2));
}

export const toMask = (sets: (number[] | undefined)[], labels: number) =>
  Uint8Array.from(sets.flatMap((set) => range(labels).map((label) => Number(set?.includes(label) ?? true))));

export function toBatch(sequences: Item[][], labels: number): Batch {
  const builder = new BatchBuilder();
  for (const items of sequences) {
    for (const { attributes } of items) {
      for (const [hash, value] of attributes) builder.add(hash, value);
      builder.endStep();
    }
    builder.endSequence();
  }
  const sets = sequences.flat().map(({ allowed }) => allowed);
  return { ...builder.finish(), allowed: sets.some(Boolean) ? toMask(sets, labels) : undefined };
}

export function randomSequences(seed: number, labels: number, lengths: number[], scale?: number): Item[][] {
  const { next, below } = randomSource(seed);
  return lengths.map((length) =>
    range(length).map(() => ({
      attributes: range(below(5)).map(() => [below(HASHES), scale && below(2) ? scale * (next() * 2 - 1) : 1]),
      gold: [below(labels)],
    })),
  );
}

/** Gives each step two of five random groups: as `groups` for the batch, and spelt out in `expanded`. */
export function withGroups(seed: number, sequences: Item[][]) {
  const { below } = randomSource(seed);
  const members = range(5).map((group) => range(group).map(() => below(HASHES)));
  const ids: number[] = [];
  const expanded = sequences.map((items) =>
    items.map((item): Item => {
      ids.push(below(5), below(5));
      const shared = ids.slice(-2).flatMap((group) => members[group]);
      return { ...item, attributes: [...item.attributes, ...shared.map((hash): [number, number] => [hash, 1])] };
    }),
  );
  const bounds = Uint32Array.of(0, 0, 1, 3, 6, 10);
  const groups = { bounds, attributes: Uint32Array.from(members.flat()), perStep: 2, ids: Uint32Array.from(ids) };
  return { groups, expanded };
}

export const goldOf = (sequences: Item[][]) => Uint16Array.from(sequences.flat(), ({ gold }) => gold![0]);

export const largestGap = (actual: ArrayLike<number>, expected: ArrayLike<number>) =>
  range(Math.max(actual.length, expected.length)).reduce(
    (gap, at) => Math.max(gap, Math.abs(actual[at] - expected[at])),
    0,
  );
