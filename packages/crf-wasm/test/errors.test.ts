import { createModel, CrfError, train, trainBatch } from '@bioterm/crf-wasm';
import { expect, it } from 'vitest';

const one = (attributes: unknown, labels: unknown = ['A']) => [{ attributes, labels }];
const good = one([['x'], ['y']], ['A', 'B']);
const batch = {
  sequenceBounds: Uint32Array.of(0, 2),
  stepBounds: Uint32Array.of(0, 1, 2),
  attributes: Uint32Array.of(7, 8),
};
const groups = { bounds: Uint32Array.of(0, 1), attributes: Uint32Array.of(9), perStep: 1, ids: Uint32Array.of(0, 0) };
const options = { labels: ['A', 'B'], gold: Uint16Array.of(0, 1) };

async function expectRefusal(work: () => unknown, message: string) {
  const error = await (async () => work())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CrfError);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain('\n');
}

it.each([
  ['nothing to train on', [], {}],
  ['nothing to train on', one([], []), {}],
  ['list of sequences', undefined, {}],
  ['Sequence 0 needs a list of steps', [null], {}],
  ['Sequence 0, step 0 must be a list of strings', one(['word']), {}],
  ['Sequence 0, step 0 must be a list of strings', one([[3]]), {}],
  ['Sequence 0, step 0 must be a list of strings', one([{ word: 'the' }]), {}],
  ['Sequence 0, step 0 must be a list of strings', one([new Map([['x', 1]])]), {}],
  ['Sequence 1, step 0 has the value NaN', [...good, ...one([{ x: NaN }])], {}],
  ['has the value -Infinity', one([{ x: -Infinity }]), {}],
  ['between -1e12 and 1e12', one([{ x: 1e13 }]), {}],
  ['has 2 steps, and needs a list of as many labels', one([[], []]), {}],
  ['labels must be strings', one([[]], [1]), {}],
  ['Sequence 1, step 0 has no label', [...good, ...one([[]], [[]])], {}],
  ['has the label "B": use one of A, C', good, { labels: ['A', 'C'] }],
  ['labels must be a list', good, { labels: 'AB' }],
  ['"A" is listed twice', good, { labels: ['A', 'B', 'A'] }],
  ['a model can have 4096', one([[]], [Array.from({ length: 5000 }, (_, at) => `L${at}`)]), {}],
  ['forbidden holds ["A","C"]', good, { forbidden: [['A', 'C']] }],
  ['The labels of sequence 1 are forbidden', [...one([[]]), ...good], { forbidden: [['A', 'B']] }],
  [
    'The labels of sequence 0 are forbidden',
    good,
    {
      forbidden: [
        [null, 'A'],
        [null, 'B'],
      ],
    },
  ],
  ['l2 is -1', good, { l2: -1 }],
  ['maxIterations is NaN', good, { maxIterations: NaN }],
  ['"c2" is not an option', good, { c2: 1 }],
  ['A sequence weight is NaN', good, { sequenceWeights: [NaN] }],
  ['sequenceWeights has 2 entries', good, { sequenceWeights: [1, 1] }],
  ['nothing to train on', good, { sequenceWeights: [0] }],
  ['metadata must be a JSON value', good, { metadata: 1n }],
])('train says: %s', (message, sequences, settings) =>
  expectRefusal(() => train(sequences as never, settings as never), message),
);

it.each([
  ['stepBounds must', { stepBounds: Uint32Array.of(0, 3, 2) }],
  ['stepBounds must', { stepBounds: Uint32Array.of(0, 1, 9) }],
  ['stepBounds must', { stepBounds: undefined }],
  ['attributes must be a Uint32Array', { attributes: undefined }],
  ['sequenceBounds must', { sequenceBounds: Uint32Array.of(0) }],
  ['sequenceBounds must', { sequenceBounds: Uint32Array.of(1, 2) }],
  ['values has 1 entries', { values: Float32Array.of(1) }],
  ['Sequence 0, step 1 has the value NaN', { values: Float32Array.of(1, NaN) }],
  ['allowed has 2 entries, but needs 4', { allowed: Uint8Array.of(1, 1) }],
  ['groups.bounds must', { groups: { ...groups, bounds: Uint32Array.of(0, 5) } }],
  ['groups.perStep must', { groups: { ...groups, perStep: 0.5 } }],
  ['groups.ids has 2 entries, but needs 4', { groups: { ...groups, perStep: 2 } }],
  ['groups.ids[1] is 1, but there are 1 groups', { groups: { ...groups, ids: Uint32Array.of(0, 1) } }],
])('a bad batch gets: %s', async (message, change) => {
  const model = await trainBatch(batch, options);
  const bad = { ...batch, ...change } as never;
  await expectRefusal(() => trainBatch(bad, options), message);
  await expectRefusal(() => model.decodeBatch(bad), message);
  await expectRefusal(() => model.marginalsBatch(bad), message);
  expect(model.decodeBatch(batch)).toEqual(options.gold);
});

it.each([
  ['step 1 has label 2, but there are 2 labels', Uint16Array.of(0, 2)],
  ['gold has 1 entries', Uint16Array.of(0)],
  ['mask, has 2 entries, but needs 4', Uint8Array.of(0, 1)],
  ['gold must be', [0, 1]],
])('bad gold labels get: %s', (message, gold) =>
  expectRefusal(() => trainBatch(batch, { ...options, gold: gold as never }), message),
);

it('refuses a batch that needs over 4 GB, and goes on working', async () => {
  const model = await trainBatch(batch, { ...options, labels: Array.from({ length: 400 }, (_, at) => `L${at}`) });
  const huge = {
    sequenceBounds: Uint32Array.of(0, 3e6),
    stepBounds: new Uint32Array(3e6 + 1),
    attributes: Uint32Array.of(),
  };
  await expectRefusal(() => model.decodeBatch(huge), 'more memory than WebAssembly has');
  expect(model.decodeBatch(batch)).toEqual(options.gold);
});

const parameters = {
  labels: ['A', 'B'],
  forbidden: [],
  transitions: Float32Array.of(0, 2, 0, 0),
  hashes: Uint32Array.of(7, 8),
  weights: Float32Array.of(1, 0, 1, 0),
};

it.each([
  ['transitions has 1 entries, but needs 4', { transitions: Float32Array.of(0) }],
  ['weights has 4 entries, but needs 2', { hashes: Uint32Array.of(7) }],
  ['A weight is NaN', { weights: Float32Array.of(0, 0, 0, NaN) }],
  ['lists an attribute twice', { hashes: Uint32Array.of(7, 7) }],
])('createModel says: %s', async (message, change) => {
  await expectRefusal(() => createModel({ ...parameters, ...change }), message);
  expect((await createModel(parameters)).decodeBatch(batch)).toEqual(Uint16Array.of(0, 1));
});
