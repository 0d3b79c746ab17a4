import { readFileSync } from 'node:fs';
import { CrfError, hashAttribute, loadModel, trainBatch } from '@bioterm/crf-wasm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { goldOf, HASHES, labelNames, largestGap, randomSequences, range, toBatch, weightsOf } from './reference.js';

const fixture = (kind: string) => readFileSync(new URL(`fixtures/format-1-${kind}.crf`, import.meta.url));

async function trained(labels: number, metadata?: unknown) {
  const sequences = randomSequences(labels, labels, Array(20).fill(4), 2);
  const batch = toBatch(sequences, labels);
  return { batch, model: await trainBatch(batch, { labels: labelNames(labels), gold: goldOf(sequences), metadata }) };
}

/** Writes the right checksum, which is MurmurHash3 like an attribute's, so that the damage lies deeper. */
function sealed(file: Uint8Array) {
  const bytes = Buffer.from(file);
  bytes.writeUInt32LE(hashAttribute(bytes.toString('utf16le', 12)), 8);
  return bytes;
}

it.each([
  ['', 0],
  ['\u4321', 0xa0f7b07a],
  ['\u4321\u8765', 0xf55b516b],
  ['\uffff\uffff', 0x76293b50],
])('hashes %j as MurmurHash3 does its bytes', (text, hash) => expect(hashAttribute(text)).toBe(hash));

it.each([
  ['exact', 6],
  ['compact', 2],
])('opens a stored %s model of format 1', async (kind, digits) => {
  const model = await loadModel(fixture(kind));
  expect(model.metadata).toEqual({ language: 'en' });
  expect(model.decode([['w=the'], ['w=cell'], ['w=divides']])).toEqual(['DET', 'NOUN', 'VERB']);
  const [first, second] = model.marginals([['w=divides'], { 'w=β-cell': 1, length: 2 }]);
  expect(first.VERB).toBe(0);
  expect(second.NOUN).toBeCloseTo(0.909443, digits);
});

it.each([1, 2, 5, 18])('keeps a model of %i labels exactly', async (labels) => {
  const metadata = { name: 'modèle', list: [1, null] };
  const { batch, model } = await trained(labels, metadata);
  const bytes = model.toBytes();
  const unaligned = Buffer.concat([Buffer.of(0), bytes]).subarray(1);
  for (const source of [unaligned, bytes.slice().buffer]) {
    const loaded = await loadModel(source);
    expect([loaded.labels, loaded.metadata]).toEqual([labelNames(labels), metadata]);
    expect(loaded.marginalsBatch(batch)).toEqual(model.marginalsBatch(batch));
    expect(loaded.toBytes()).toEqual(bytes);
  }
});

it('keeps compact weights to within 0.5% of their row, and drops small rows', async () => {
  const { model } = await trained(18);
  const compact = await loadModel(model.toBytes({ prune: 0.4 }));
  const [exact, rounded] = [model, compact].map((each) =>
    range(HASHES).map((hash) => weightsOf(each).states.slice(hash * 18, hash * 18 + 18)),
  );
  const sizes = exact.map((row) => Math.max(...row.map(Math.abs)));
  expect(new Set(sizes.map((size) => size > 0.4)).size).toBe(2);
  sizes.forEach((size, hash) => {
    if (size > 0.4) expect(largestGap(rounded[hash], exact[hash])).toBeLessThan(size * 0.005);
    else expect(rounded[hash]).toEqual(Array(18).fill(0));
  });
  expect(model.toBytes({ prune: 0 }).length).toBeLessThan(model.toBytes().length * 0.6);
  expect((await loadModel(model.toBytes({ prune: Infinity }))).decode([['x']])).toEqual(['L0']);
});

it.each(['exact', 'compact'])('refuses every cut and every changed byte of an %s model', async (kind) => {
  const file = fixture(kind);
  for (const at of range(file.length)) {
    await expect(loadModel(file.subarray(0, at))).rejects.toThrow(/^The model is damaged \(cut short/);
    await expect(loadModel(file.with(at, file[at] ^ (1 << (at % 8))))).rejects.toThrow(CrfError);
  }
});

it.each([
  ['another kind of file', Buffer.from('{"labels": []}'), 'This is not a CRF model'],
  ['a path', 'model.crf', 'Give the bytes of a model file'],
  ['a later format', fixture('exact').with(4, 2), 'has format 2 and this release reads format 1'],
  ['bytes at the end', Buffer.concat([fixture('exact'), Buffer.from('\n')]), 'bytes long'],
  ['a weight that is NaN', sealed(fixture('exact').fill(255, fixture('exact').length - 4)), 'the weight NaN'],
])('names the fault in %s', async (_, file, message) => {
  await expect(loadModel(file as Uint8Array)).rejects.toThrow(message);
});

it('refuses or safely runs a damaged file whose checksum is right', async () => {
  const outcomes = new Set<string>();
  const property = fc.asyncProperty(
    fc.constantFrom('exact', 'compact'),
    fc.nat(),
    fc.nat(255),
    async (kind, at, byte) => {
      const file = fixture(kind);
      try {
        const model = await loadModel(sealed(file.with((at * 7919) % file.length, byte)));
        expect(model.labels).toEqual(expect.arrayContaining(model.decode([['w=the'], ['w=cell']])));
        expect(
          model
            .marginals([['w=the'], ['w=cell']])
            .flatMap(Object.values)
            .every((p) => p >= 0 && p <= 1),
        ).toBe(true);
        outcomes.add('ran');
      } catch (error) {
        if (!(error instanceof CrfError)) throw error;
        outcomes.add('refused');
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 400 });
  expect(outcomes.size).toBe(2);
});
