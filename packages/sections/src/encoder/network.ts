import type { Batch } from '@bioterm/crf-wasm';
import { Embedding, type Dropout } from './embedding.js';
import { dense, recurrent, type Layer, type Load, type Matrix } from './layers.js';
import { Workspace } from './workspace.js';

/** Widths are multiples of 16. */
export interface Shape {
  /** Of an attribute's embedding and a sentence's vector. */
  width: number;
  /** Of the summary of the sentences on one side. */
  context: number;
  hidden: number;
  blocks: number;
}

/** The sentences that the network holds at once. */
export const CAPACITY = 256;
const OUTPUT_WIDTH = 16;

/**
 * Scores each sentence's labels from the attributes of the whole abstract:
 *   x = the embedding of the sentence's attributes
 *   x += W · relu(U · [x, before(x), after(x)])        once for each block
 *   scores = V · x
 */
export class Network {
  readonly embedding: Embedding;
  readonly parameters: Matrix[];
  readonly scores: Matrix;
  readonly load: Load = { rows: 0, bounds: [0] };
  private readonly layers: Layer[] = [];

  /** `hashes` are the attributes that it knows, ascending. */
  constructor(
    readonly shape: Shape,
    hashes: Uint32Array,
  ) {
    const { width, context, hidden, blocks } = shape;
    const across = width + 6 * context + hidden + OUTPUT_WIDTH;
    const layerFloats = 3 * (blocks + 1) * across * (CAPACITY + across); // A bound: untouched pages cost nothing.
    const workspace = new Workspace(Embedding.size(hashes.length, CAPACITY, width) + layerFloats);
    this.embedding = new Embedding(workspace, hashes, CAPACITY, width);

    const through = (layer: Layer): Matrix => this.layers[this.layers.push(layer) - 1].output;
    let x = this.embedding.output;
    for (let block = 0; block < blocks; block++) {
      const sides = ([1, -1] as const).map((direction) =>
        through(recurrent(workspace, through(dense(workspace, [x], { width: 2 * context })), direction)),
      );
      const mixed = through(dense(workspace, [x, ...sides], { width: hidden, rectified: true }));
      x = through(dense(workspace, [mixed], { width, residual: x }));
    }
    this.scores = through(dense(workspace, [x], { width: OUTPUT_WIDTH }));
    this.parameters = this.layers.flatMap((layer) => layer.parameters);
  }

  clear(): void {
    this.load.rows = 0;
    this.load.bounds.length = 1;
  }

  /** Loads steps `start` up to `end` as one sequence. */
  add(batch: Batch, start: number, end: number, dropout?: Dropout): void {
    for (let step = start; step < end; step++) this.embedding.forward(this.load.rows++, batch, step, dropout);
    this.load.bounds.push(this.load.rows);
  }

  /** Writes the scores of the loaded sentences to `out`, as sentences × labels. */
  forward(out: Float32Array, labelCount: number): void {
    const { load, scores } = this;
    for (const layer of this.layers) layer.forward(load);
    for (let row = 0; row < load.rows; row++) {
      for (let label = 0; label < labelCount; label++) {
        out[row * labelCount + label] = scores.values[row * OUTPUT_WIDTH + label];
      }
    }
  }

  /** From the gradient of `scores`: adds to those of `parameters`, and moves the embeddings. */
  backward(embeddingRate: number): void {
    const { embedding, layers, load } = this;
    for (const { output } of [embedding, ...layers.slice(0, -1)]) output.gradient.fill(0, 0, load.rows * output.width);
    for (const layer of layers.toReversed()) layer.backward(load);
    embedding.backward(load.rows, embeddingRate);
  }
}
