import type { Workspace } from './workspace.js';

/** A matrix and the gradient of the loss with respect to it. Activations have one row a sentence. */
export class Matrix {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  /** The bytes in a row. */
  readonly stride: number;

  constructor(
    workspace: Workspace,
    readonly height: number,
    readonly width: number,
  ) {
    this.values = workspace.floats(height * width);
    this.gradient = workspace.floats(height * width);
    this.stride = 4 * width;
  }
}

/** The sentences in the network: sequence `q` has rows `bounds[q]` up to `bounds[q + 1]`. */
export interface Load {
  rows: number;
  bounds: number[];
}

export interface Layer {
  readonly output: Matrix;
  readonly parameters: Matrix[];
  forward(load: Load): void;
  /** Adds to the gradients of its inputs and parameters. */
  backward(load: Load): void;
}

/** output = bias + Σ input · weights, plus `residual` if there is one, and cut off at 0 if `rectified`. */
export function dense(
  workspace: Workspace,
  inputs: Matrix[],
  { width, residual, rectified }: { width: number; residual?: Matrix; rectified?: boolean },
): Layer {
  const { multiply, rectify, rectifyBackward } = workspace.kernels;
  const output = new Matrix(workspace, inputs[0].height, width);
  const bias = new Matrix(workspace, 1, width);
  const weights = inputs.map((input) => new Matrix(workspace, input.width, width));
  const transposed = workspace.floats(width * Math.max(...inputs.map((input) => input.width)));
  const { values, gradient, stride } = output;
  return {
    output,
    parameters: [bias, ...weights],
    forward({ rows }) {
      values.set(bias.values);
      // One row more, since `multiply` adds to the row after an odd count.
      for (let filled = 1; filled <= rows; filled *= 2) {
        values.copyWithin(filled * width, 0, Math.min(filled, rows + 1 - filled) * width);
      }
      if (residual) add(values, residual.values, rows * width);
      inputs.forEach((input, index) => {
        const [left, right] = [input.values.byteOffset, weights[index].values.byteOffset];
        multiply(values.byteOffset, left, right, rows, input.width, stride, input.stride, 4);
      });
      if (rectified) rectify(values.byteOffset, rows * stride);
    },
    backward({ rows }) {
      if (rectified) rectifyBackward(values.byteOffset, gradient.byteOffset, rows * stride);
      if (residual) add(residual.gradient, gradient, rows * width);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < width; column++) bias.gradient[column] += gradient[row * width + column];
      }
      inputs.forEach((input, index) => {
        const [toWeights, toInput] = [weights[index].gradient.byteOffset, input.gradient.byteOffset];
        multiply(toWeights, input.values.byteOffset, gradient.byteOffset, input.width, rows, stride, 4, input.stride);
        transpose(weights[index], transposed);
        multiply(toInput, gradient.byteOffset, transposed.byteOffset, rows, width, input.stride, stride, 4);
      });
    },
  };
}

/** For each sentence, a gated summary of those before it (`direction` 1) or after it (−1). */
export function recurrent(workspace: Workspace, gates: Matrix, direction: 1 | -1): Layer {
  const { scan, scanBackward } = workspace.kernels;
  const output = new Matrix(workspace, gates.height, gates.width / 2);
  const sweep = (kernel: typeof scan, { bounds }: Load): void => {
    for (let sequence = 1; sequence < bounds.length; sequence++) {
      const first = direction === 1 ? bounds[sequence - 1] : bounds[sequence] - 1;
      const [state, gate] = [first * output.stride, first * gates.stride];
      kernel(
        output.values.byteOffset + state,
        gates.values.byteOffset + gate,
        output.stride,
        bounds[sequence] - bounds[sequence - 1],
        direction,
        output.gradient.byteOffset + state,
        gates.gradient.byteOffset + gate,
      );
    }
  };
  return {
    output,
    parameters: [],
    forward: (load) => sweep(scan, load),
    backward: (load) => sweep(scanBackward, load),
  };
}

function add(sums: Float32Array, terms: Float32Array, length: number): void {
  for (let at = 0; at < length; at++) sums[at] += terms[at];
}

function transpose({ values, height, width }: Matrix, out: Float32Array): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) out[column * height + row] = values[row * width + column];
  }
}
