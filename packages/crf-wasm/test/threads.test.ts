import { trainBatch } from '@bioterm/crf-wasm';
import { expect, it } from 'vitest';
import { goldOf, labelNames, randomSequences, toBatch, withGroups } from './reference.js';

// The first half and the second differ, so a half that was lost or counted twice would show.
const [first, second] = [1, 2].map((seed) => randomSequences(seed, 3, Array(10).fill(5), 2));

async function fit(copies: number, threads: number) {
  const sequences = [first, second].flatMap((half) => Array(copies).fill(half).flat());
  const { groups } = withGroups(3, [...first, ...second]);
  const halves = [groups.ids.slice(0, 100), groups.ids.slice(100)];
  const ids = Uint32Array.from(
    halves.flatMap((half) =>
      Array(copies)
        .fill([...half])
        .flat(),
    ),
  );
  const batch = { ...toBatch(sequences, 3), groups: { ...groups, ids } };
  let loss = NaN;
  const options = { labels: labelNames(3), gold: goldOf(sequences), l2: copies, tolerance: 0, threads };
  const model = await trainBatch(batch, { ...options, onProgress: (progress) => (loss = progress.loss / copies) });
  return { loss, bytes: model.toBytes() };
}

it('fits a large batch as it fits the small one that it repeats, and alike on one thread or two', async () => {
  const [small, alone, together] = [await fit(1, 1), await fit(600, 1), await fit(600, 2)];
  expect(alone.loss).toBeCloseTo(small.loss, 1);
  expect(together).toEqual(alone);
});
