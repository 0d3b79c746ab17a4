import type { Kernel } from './kernel.js';
import { VECTOR_BYTES } from './layout.js';

// A compact row is a scale byte e, then a signed byte q for each label. The weight is q · 2^(e/4 - 48).

const UNITS = Float32Array.from({ length: 256 }, (_, scale) => 2 ** (scale / 4 - 48));
const CHUNK_ROWS = 1024;

/** Keeps the rows that have a weight further than `prune` from 0. */
export function quantise(
  hashes: Uint32Array,
  weights: Float32Array,
  labels: number,
  prune: number,
): { hashes: Uint32Array; rows: Int8Array } {
  const kept = new Uint32Array(hashes.length);
  const rows = new Int8Array(hashes.length * (labels + 1));
  let count = 0;
  let out = 0;
  for (let row = 0; row < hashes.length; row++) {
    const end = (row + 1) * labels;
    let most = 0;
    for (let at = end - labels; at < end; at++) most = Math.max(most, Math.abs(weights[at]));
    if (most <= prune) continue;
    const scale = clamp(Math.ceil((Math.log2(most / 127) + 48) * 4), 0, 255);
    kept[count++] = hashes[row];
    rows[out++] = scale;
    for (let at = end - labels; at < end; at++) rows[out++] = clamp(Math.round(weights[at] / UNITS[scale]), -127, 127);
  }
  return { hashes: kept.subarray(0, count), rows: rows.subarray(0, out) };
}

/** Writes the weights of compact rows at `out`, which needs a vector to spare. */
export function dequantise({ heap, run }: Kernel, out: number, rows: Int8Array, labels: number): void {
  const count = rows.length / (labels + 1);
  const units = heap.copy(Float32Array, UNITS);
  const chunk = heap.allocate(CHUNK_ROWS * (labels + 1) + VECTOR_BYTES);
  for (let row = 0; row < count; row += CHUNK_ROWS) {
    const part = rows.subarray(row * (labels + 1), (row + CHUNK_ROWS) * (labels + 1));
    heap.view(Int8Array, chunk, part.length).set(part);
    run.dequantise(out + row * labels * 4, chunk, Math.min(CHUNK_ROWS, count - row), units);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
