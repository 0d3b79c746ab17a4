import { longestSequence, type Batch } from './batch.js';
import type { Kernel } from './kernel.js';
import type { LabelSet } from './parameters.js';

// Puts labels and batches in the kernel's memory, in the shapes that assembly/buffers.ts gives.

export const VECTOR_BYTES = 16;

/** Floats in a row: the labels, padded to whole vectors. */
export const rowWidth = (labels: number): number => Math.ceil(labels / 4) * 4;

export function placeLabels({ heap, bind }: Kernel, { labels, forbidden }: LabelSet): void {
  const count = labels.length;
  const width = rowWidth(count);
  const filled = (rows: number, value: number): Float32Array => new Float32Array(rows * width).fill(value);
  const permitting = (rows: number): Float32Array =>
    filled(rows, 0).map((_, at) => (at % width < count ? 0 : -Infinity));
  const barriers = permitting(count);
  const opening = permitting(1);
  for (const [from, to] of forbidden) {
    if (from === null) opening[labels.indexOf(to)] = -Infinity;
    else barriers[labels.indexOf(from) * width + labels.indexOf(to)] = -Infinity;
  }
  bind({
    labels: count,
    rowBytes: width * 4,
    weightStride: count * 4,
    barriers: heap.copy(Float32Array, barriers),
    opening: heap.copy(Float32Array, opening),
    anyLabel: heap.copy(Float32Array, permitting(1)),
    zeros: heap.allocate(width * 4),
    impossible: heap.copy(Float32Array, filled(1, -Infinity)),
    links: heap.allocate(barriers.byteLength),
    linksBack: heap.copy(Float32Array, filled(count, -Infinity)),
    linkFactors: heap.allocate(barriers.byteLength),
    linkFactorsBack: heap.allocate(barriers.byteLength),
    spare: heap.allocate(width * 4),
  });
}

/** `placeRows` returns the address of the attributes as indices into the weights. */
export function placeBatch(
  { heap, bind }: Kernel,
  batch: Batch,
  labels: number,
  placeRows: (attributes: Uint32Array) => number,
): void {
  const { groups } = batch;
  const rowBytes = rowWidth(labels) * 4;
  bind({
    sequenceBounds: heap.copy(Uint32Array, batch.sequenceBounds),
    stepBounds: heap.copy(Uint32Array, batch.stepBounds),
    attributes: placeRows(batch.attributes),
    values: heap.copy(Float32Array, batch.values),
    allowed: heap.copy(Uint8Array, batch.allowed),
    groupBounds: heap.copy(Uint32Array, groups?.bounds),
    groupAttributes: groups ? placeRows(groups.attributes) : 0,
    groupIds: heap.copy(Uint32Array, groups?.ids),
    groupsPerStep: groups?.perStep ?? 0,
    scores: heap.allocate(longestSequence(batch) * rowBytes),
  });
}

/** The work space that forward-backward needs beyond Viterbi's. */
export function placeLattice({ heap, bind }: Kernel, batch: Batch, labels: number): void {
  const steps = longestSequence(batch);
  const bytes = steps * rowWidth(labels) * 4;
  bind({
    states: heap.allocate(bytes),
    alpha: heap.allocate(bytes),
    beta: heap.allocate(bytes),
    posteriors: heap.allocate(bytes),
    scales: heap.allocate(steps * 4),
    logSums: heap.allocate((steps + 2) * labels * 8),
  });
}

/** Copies `rows` rows to rows of another width, padding with zeros or dropping the padding. */
export function resizeRows(source: Float32Array, rows: number, width: number): Float32Array {
  const sourceWidth = source.length / rows;
  const resized = new Float32Array(rows * width);
  for (let row = 0; row < rows; row++)
    resized.set(source.subarray(row * sourceWidth, row * sourceWidth + Math.min(width, sourceWidth)), row * width);
  return resized;
}
