import { stepCount } from '../batch.js';
import type { Kernel } from '../kernel.js';
import { rowWidth, VECTOR_BYTES } from '../layout.js';
import { Likelihood, type Examples, type Range } from './likelihood.js';
import type { Rows } from './rows.js';

/** What is to be minimised, as plain data: the examples' negative log-likelihood, plus l2 · ‖w‖². */
export interface Problem extends Pick<Rows, 'shares' | 'masses'> {
  examples: Examples;
  /** For each sequence, the sum of its squared values times its weight. */
  sequenceMasses: Float64Array;
  l2: number;
}

/** One thread's share of the work: some of the sequences, and a slice of every vector. */
export interface Part {
  sequences: Range;
  /** In bytes. */
  slice: Range;
}

/** Long vectors are worked on a block at a time, so that one trip to memory serves several operations. */
export const BLOCK_BYTES = 8192;
/** The past steps that L-BFGS keeps. */
export const HISTORY = 6;
/** The likelihood's curvature per squared value: p(1 - p) at a typical step once the fit is good. */
const CURVATURE = 0.02;
/** Fewer steps than this do not repay a second thread. */
const STEPS_TO_SHARE = 50_000;

export const isShared = ({ examples }: Problem): boolean => stepCount(examples.batch) >= STEPS_TO_SHARE;

export const vectorBytes = ({ examples: { labels }, shares }: Problem): number =>
  4 * (labels.length * rowWidth(labels.length) + rowWidth(shares.length * labels.length)) + VECTOR_BYTES;

/**
 * A problem in a kernel's memory. Vectors are addresses of f32: the padded transitions, then the rows of weights. They
 * are the same in every fresh kernel, so they can be named to another thread.
 */
export class Workspace {
  readonly likelihood: Likelihood;
  /** The size of a vector. */
  readonly bytes: number;
  /** Two for a large problem, with or without a second thread, so that both round alike. */
  readonly parts: readonly Part[];
  readonly point: number;
  /** The second derivative of each weight's penalty. */
  readonly penalties: number;
  /** A guess at the inverse Hessian's diagonal, up to a factor. */
  readonly preconditioner: number;
  /** What the other part found, on its way to be joined with this one's. */
  readonly inbox: number;
  /** For the search to use as it likes. */
  readonly spares: readonly number[];
  readonly block: number;

  constructor(
    readonly kernel: Kernel,
    readonly problem: Problem,
  ) {
    const { examples, shares, masses, l2 } = problem;
    const { sequenceBounds } = examples.batch;
    const [labels, steps] = [examples.labels.length, stepCount(examples.batch)];
    const { sequences } = (this.likelihood = new Likelihood(kernel, examples));
    const bytes = (this.bytes = vectorBytes(problem));
    [this.point, this.penalties, this.preconditioner, this.inbox, ...this.spares] = Array.from(
      { length: 4 + 2 * HISTORY + 2 },
      () => kernel.heap.allocate(bytes),
    );
    this.block = kernel.heap.allocate(BLOCK_BYTES);

    const middle = sequenceBounds.findIndex((step) => 2 * step >= steps);
    const half = Math.floor(bytes / 2 / BLOCK_BYTES) * BLOCK_BYTES;
    // prettier-ignore
    this.parts = !isShared(problem)
      ? [{ sequences: [0, sequences], slice: [0, bytes] }]
      : [{ sequences: [0, middle], slice: [0, half] }, { sequences: [middle, sequences], slice: [half, bytes] }];

    const inverse = (mass: number, penalty: number): number => 1 / Math.max(penalty + CURVATURE * mass, 1e-20);
    this.fill(this.penalties, 2 * l2, (row) => (2 * l2) / shares[row]);
    this.fill(this.preconditioner, inverse(steps / labels, 2 * l2), (row) =>
      inverse(masses[row], (2 * l2) / shares[row]),
    );
  }

  view(vector: number, [from, to]: Range = [0, this.bytes]): Float32Array {
    return this.kernel.heap.view(Float32Array, vector + from, (to - from) / 4);
  }

  /** Gives a vector one value for the transitions and one for each row. */
  fill(vector: number, ofTransitions: number, ofRow: (row: number) => number): void {
    const values = this.view(vector);
    const labels = this.problem.examples.labels.length;
    let at = this.likelihood.transitionBytes / 4;
    values.fill(ofTransitions, 0, at);
    for (let row = 0; row < this.problem.shares.length; row++) {
      const value = ofRow(row);
      for (let label = 0; label < labels; label++) values[at++] = value;
    }
  }
}
