import type { Range } from './likelihood.js';
import { descend } from './warm-start.js';
import { BLOCK_BYTES, type Part, type Workspace } from './workspace.js';

/** Shared memory, a vector each, through which two threads pass each other their slices. */
export interface Mailboxes {
  point: Float32Array;
  result: Float32Array;
}

/** A vector times a factor. */
export interface Term {
  vector: number;
  factor: number;
}

/**
 * One part's share of each pass over the vectors or the examples. A pass takes plain data and returns partial sums, so
 * any thread can run it. All parts finish a pass before the next begins.
 */
export class Passes {
  private readonly other?: Part;
  private readonly part: Part;

  /** Without mailboxes, both parts are in this workspace. */
  constructor(
    private readonly space: Workspace,
    private readonly index: number,
    private readonly mailboxes?: Mailboxes,
  ) {
    this.part = space.parts[index];
    this.other = space.parts[1 - index];
  }

  /** point += length · direction */
  move(direction: number, length: number): number[] {
    const { kernel, point } = this.space;
    const [from, to] = this.part.slice;
    kernel.run.addScaled(point + from, length, direction + from, to - from);
    return this.sendPoint();
  }

  /** The loss and its gradient, of this part's sequences and of the penalty on its slice. `join` completes it. */
  differentiate(gradient: number): number[] {
    const { space, part, other } = this;
    const { run } = space.kernel;
    const out = this.begin(gradient);
    if (other) space.view(out, other.slice).fill(0);
    let loss = 0;
    this.inBlocks((at, bytes) => {
      run.multiply(out + at, 1, space.penalties + at, space.point + at, bytes);
      loss += run.dot(out + at, space.point + at, bytes) / 2;
    });
    loss += space.likelihood.add(space.point, out, part.sequences);
    this.sendResult(out);
    return [loss];
  }

  /** Adds what the other part found. */
  join(result: number): number[] {
    const { space, part, mailboxes } = this;
    const [from, to] = part.slice;
    if (mailboxes) space.view(space.inbox, part.slice).set(within(mailboxes.result, part.slice));
    if (this.other) space.kernel.run.addScaled(result + from, 1, space.inbox + from, to - from);
    return [];
  }

  /** Where a round of stochastic descent over this part's sequences takes the point. `settle` completes it. */
  descend(result: number, round: number, rate: number, heaviest: number): number[] {
    const { space } = this;
    const out = this.begin(result);
    space.view(out).set(space.view(space.point));
    descend(space, out, this.part.sequences, { round, rate, heaviest });
    this.sendResult(out);
    return [];
  }

  /**
   * The shares for `settle`. The parts each see some uses of a rare attribute, so their moves add up. Each fits a common
   * one by itself, so their moves are averaged.
   */
  weighParts(shares: number, fitPerMass: number): number[] {
    const { parts, problem } = this.space;
    const mean = 1 / parts.length;
    this.space.fill(shares, mean, (row) => mean + (1 - mean) / (1 + fitPerMass * problem.masses[row]));
    return [];
  }

  /** Moves each weight by a share of what the parts moved it, and then down the gradient of the penalty. */
  settle(result: number, shares: number, rate: number): number[] {
    const { kernel, point, penalties, parts } = this.space;
    this.join(result);
    this.inBlocks((at, bytes) => {
      kernel.run.addScaled(result + at, -parts.length, point + at, bytes);
      kernel.run.addProduct(point + at, 1, shares + at, result + at, bytes);
      kernel.run.addProduct(point + at, -rate, penalties + at, point + at, bytes);
    });
    return this.sendPoint();
  }

  /** r = scale · preconditioner ⊙ (gradient + Σ terms). Returns r · each term's vector, then r · gradient. */
  project(r: number, gradient: number, terms: readonly Term[], scale: number): number[] {
    const { kernel, preconditioner } = this.space;
    const { run } = kernel;
    const others = [...terms.map(({ vector }) => vector), gradient];
    const products = others.map(() => 0);
    this.inBlocks((at, bytes) => {
      run.combine(r + at, 1, gradient + at, 0, gradient + at, bytes);
      for (const { vector, factor } of terms) run.addScaled(r + at, factor, vector + at, bytes);
      run.multiply(r + at, scale, r + at, preconditioner + at, bytes);
      others.forEach((other, i) => (products[i] += run.dot(other + at, r + at, bytes)));
    });
    return products;
  }

  /** r += Σ terms */
  add(r: number, terms: readonly Term[]): number[] {
    this.inBlocks((at, bytes) => {
      for (const { vector, factor } of terms) this.space.kernel.run.addScaled(r + at, factor, vector + at, bytes);
    });
    return [];
  }

  /**
   * Scales a direction to the step s, and turns the old gradient into its change y. Returns s · y, y · Dy with D the
   * preconditioner, and the gradient's product with each of some steps.
   */
  difference({ vector: s, factor }: Term, y: number, gradient: number, steps: readonly number[]): number[] {
    const { kernel, preconditioner, block } = this.space;
    const { run } = kernel;
    const sums = [0, 0, ...steps.map(() => 0)];
    this.inBlocks((at, bytes) => {
      if (factor !== 1) run.combine(s + at, factor, s + at, 0, s + at, bytes);
      run.combine(y + at, 1, gradient + at, -1, y + at, bytes);
      sums[0] += run.dot(s + at, y + at, bytes);
      run.multiply(block, 1, y + at, preconditioner + at, bytes);
      sums[1] += run.dot(block, y + at, bytes);
      steps.forEach((step, i) => (sums[2 + i] += run.dot(step + at, gradient + at, bytes)));
    });
    return sums;
  }

  /** Completes the point with the other thread's slice. */
  receivePoint(): number[] {
    const { space, other, mailboxes } = this;
    if (mailboxes && other) space.view(space.point, other.slice).set(within(mailboxes.point, other.slice));
    return [];
  }

  /** Gives the vector that this part is to write a whole result to. */
  private begin(result: number): number {
    this.receivePoint();
    return this.index > 0 && !this.mailboxes ? this.space.inbox : result;
  }

  private sendPoint(): number[] {
    const { space, part, mailboxes } = this;
    if (mailboxes) within(mailboxes.point, part.slice).set(space.view(space.point, part.slice));
    return [];
  }

  private sendResult(result: number): void {
    const { space, other, mailboxes } = this;
    if (mailboxes && other) within(mailboxes.result, other.slice).set(space.view(result, other.slice));
  }

  private inBlocks(work: (at: number, bytes: number) => void): void {
    const [from, to] = this.part.slice;
    for (let at = from; at < to; at += BLOCK_BYTES) work(at, Math.min(BLOCK_BYTES, to - at));
  }
}

const within = (mailbox: Float32Array, [from, to]: Range): Float32Array => mailbox.subarray(from / 4, to / 4);
