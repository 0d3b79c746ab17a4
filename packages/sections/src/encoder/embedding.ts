import type { Batch } from '@bioterm/crf-wasm';
import { Matrix } from './layers.js';
import type { Workspace } from './workspace.js';

export interface Dropout {
  /** The share of attributes that stay. */
  share: number;
  keeps(): boolean;
}

/** Enough for a sentence of 250 words. Further attributes are ignored. */
const MOST_ATTRIBUTES = 1024;
const USUAL_ATTRIBUTES = 100;
/** The hashes that `findRows` reads at once. */
const LANES = 4;

/** The network's first layer: a sentence is Σ value · table[attribute] · √(100 / attributes). */
export class Embedding {
  /** Hashes × width. */
  readonly table: Float32Array;
  readonly output: Matrix;
  private readonly sortedHashes: Uint32Array;
  private readonly starts: Uint32Array;
  private readonly shift: number;
  /** Pairs of a table row and its coefficient, in two views. Sentence `s` has pairs `termBounds[s]` up to the next. */
  private readonly termRows: Uint32Array;
  private readonly termCoefficients: Float32Array;
  private readonly termBounds: Uint32Array;
  /** AdaGrad's sum for each row. Only training touches it. */
  readonly sums: Float32Array;

  /** An upper bound on the floats that it takes from a workspace. */
  static size(hashes: number, height: number, width: number): number {
    return (hashes + 100) * (width + 4) + 2 * height * (MOST_ATTRIBUTES + width);
  }

  /** `hashes` ascend. `height` is the most sentences that it holds at once. */
  constructor(
    private readonly workspace: Workspace,
    readonly hashes: Uint32Array,
    height: number,
    width: number,
  ) {
    this.table = workspace.floats(hashes.length * width);
    this.sums = workspace.floats(hashes.length);
    this.output = new Matrix(workspace, height, width);
    this.termCoefficients = workspace.floats(2 * height * MOST_ATTRIBUTES);
    this.termRows = asIntegers(this.termCoefficients);
    this.termBounds = new Uint32Array(height + 1);

    this.sortedHashes = asIntegers(workspace.floats(hashes.length + LANES)).fill(0xffffffff);
    this.sortedHashes.set(hashes);
    this.shift = Math.clz32(hashes.length | 1);
    this.starts = asIntegers(workspace.floats(2 ** (32 - this.shift)));
    for (let bits = 0, row = 0; bits < this.starts.length; bits++) {
      while (this.sortedHashes[row] >>> this.shift < bits) row++;
      this.starts[bits] = row;
    }
  }

  /** Fills a row of the output, the one after the last filled or the first, from a step of the batch. */
  forward(row: number, { stepBounds, attributes, values }: Batch, step: number, dropout?: Dropout): void {
    const { termRows, termCoefficients, termBounds, output } = this;
    const { findRows, embed } = this.workspace.kernels;
    const count = Math.min(stepBounds[step + 1] - stepBounds[step], MOST_ATTRIBUTES);
    const scale = Math.sqrt(USUAL_ATTRIBUTES / count) / (dropout?.share ?? 1);
    const first = termBounds[row];
    let term = first;
    for (let at = stepBounds[step], end = at + count; at < end; at++) {
      if (dropout && !dropout.keeps()) continue;
      termRows[2 * term] = attributes[at];
      termCoefficients[2 * term++ + 1] = values ? scale * damped(values[at]) : scale;
    }
    const terms = termRows.byteOffset + 8 * first;
    const known = findRows(terms, term - first, this.sortedHashes.byteOffset, this.starts.byteOffset, this.shift);
    embed(output.values.byteOffset + row * output.stride, this.table.byteOffset, output.stride, terms, known);
    termBounds[row + 1] = first + known;
  }

  /** Moves the embeddings that made the output's rows against its gradient. */
  backward(rows: number, rate: number): void {
    const { termBounds, output, table, sums } = this;
    const { moveEmbeddings } = this.workspace.kernels;
    for (let row = 0; row < rows; row++) {
      const gradient = output.gradient.byteOffset + row * output.stride;
      const [terms, count] = [this.termRows.byteOffset + 8 * termBounds[row], termBounds[row + 1] - termBounds[row]];
      moveEmbeddings(gradient, table.byteOffset, output.stride, terms, count, sums.byteOffset, rate);
    }
  }
}

/** A value such as a sentence's length must not drown the other attributes. */
const damped = (value: number): number =>
  Math.abs(value) <= 1 ? value : Math.sign(value) * (1 + Math.log(Math.abs(value)));

const asIntegers = ({ buffer, byteOffset, length }: Float32Array): Uint32Array =>
  new Uint32Array(buffer, byteOffset, length);
