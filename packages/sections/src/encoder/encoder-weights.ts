import { Network, type Shape } from './network.js';

/** A trained network as it is saved. */
export interface EncoderWeights {
  shape: Shape;
  hashes: Uint32Array;
  /** Hashes × width, in multiples of `unit`. */
  embeddings: Int8Array;
  unit: number;
  /** The layers' parameters, end to end. */
  layers: Float32Array;
}

/** The units in the root mean square of the embeddings. Coarse steps compress well and cost no accuracy. */
const RESOLUTION = 1.5;

/** Keeps the attributes with the longest embeddings. */
export function saveNetwork({ shape, embedding, parameters }: Network, mostAttributes: number): EncoderWeights {
  const [{ width }, { hashes, table }] = [shape, embedding];
  const embeddingOf = (row: number): Float32Array => table.subarray(row * width, (row + 1) * width);
  const squares = Float64Array.from(hashes, (_, row) => embeddingOf(row).reduce((sum, x) => sum + x * x, 0));
  const kept = Uint32Array.from(hashes.keys())
    .sort((a, b) => squares[b] - squares[a])
    .slice(0, mostAttributes)
    .sort();
  const unit = Math.sqrt(kept.reduce((sum, row) => sum + squares[row], 0) / (kept.length * width)) / RESOLUTION || 1;
  const embeddings = new Int8Array(kept.length * width);
  const round = (value: number): number => Math.max(-127, Math.min(127, Math.round(value / unit)));
  kept.forEach((row, index) => embeddings.set(embeddingOf(row).map(round), index * width));
  const layers = Float32Array.from(parameters.flatMap(({ values }) => [...values]));
  return { shape, hashes: kept.map((row) => hashes[row]), embeddings, unit, layers };
}

export function restoreNetwork({ shape, hashes, embeddings, unit, layers }: EncoderWeights): Network {
  const network = new Network(shape, hashes);
  const { table } = network.embedding;
  for (let at = 0; at < table.length; at++) table[at] = unit * embeddings[at];
  let at = 0;
  for (const { values } of network.parameters) values.set(layers.subarray(at, (at += values.length)));
  return network;
}
