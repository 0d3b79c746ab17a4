import { BatchBuilder, loadModel, trainBatch } from '@bioterm/crf-wasm';
import { expect, it } from 'vitest';
import { range } from './reference.js';

it.each([
  ['counters from 0', (at: number) => at],
  ['high bits only', (at: number) => (at << 15) >>> 0],
  ['scattered', (at: number) => Math.imul(at, 0x85ebca6b) >>> 0],
  // 0x0e8b2f51 undoes the table's mixing, so these crowd its last buckets and wrap around to the first.
  ['crowded', (at: number) => Math.imul(at < 200 ? -1 - at : at * 30_011, 0x0e8b2f51) >>> 0],
])('tells 50,000 hashes apart: %s', async (_, hashOf) => {
  const builder = new BatchBuilder();
  const gold = Uint16Array.from(range(50_000), (at) => at % 3);
  for (const at of gold.keys()) {
    builder.add(hashOf(at));
    builder.endStep();
    builder.endSequence();
  }
  const batch = builder.finish();
  const trained = await trainBatch(batch, { labels: ['A', 'B', 'C'], gold, maxIterations: 1 });
  const model = await loadModel(trained.toBytes({ prune: 0 }));
  expect(model.decodeBatch(batch).join()).toBe(gold.join());
  expect(model.weightsOf(Uint32Array.from(range(5000), (at) => hashOf(50_000 + at))).some(Boolean)).toBe(false);
});

it('builds batches, with values only if one is not 1, and starts afresh on clear', () => {
  const builder = new BatchBuilder();
  builder.add(7);
  builder.add(8, 0.5);
  builder.endStep();
  builder.add(9);
  builder.endStep();
  builder.endSequence();
  expect(builder.finish()).toEqual({
    sequenceBounds: Uint32Array.of(0, 2),
    stepBounds: Uint32Array.of(0, 2, 3),
    attributes: Uint32Array.of(7, 8, 9),
    values: Float32Array.of(1, 0.5, 1),
  });
  builder.clear();
  expect(builder.finish()).toEqual({
    sequenceBounds: Uint32Array.of(0),
    stepBounds: Uint32Array.of(0),
    attributes: Uint32Array.of(),
  });
});
