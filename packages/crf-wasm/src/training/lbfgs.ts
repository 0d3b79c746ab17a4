import type { Team } from './team.js';
import { HISTORY } from './workspace.js';

/** Armijo's constant. */
const SUFFICIENT_FALL = 1e-4;
const MAX_BACKTRACKS = 20;

/** A past step s, and the change y that it made in the gradient. */
interface Pair {
  s: number;
  y: number;
  sy: number;
  /** s · the current gradient. */
  sg: number;
  /** s · y of each later pair. */
  later: number[];
}

/**
 * Limited-memory BFGS (Nocedal and Wright, algorithm 7.4), which moves the workspace's point. The two loops run on stored dot products,
 * so an iteration makes three passes over memory, not two for each pair.
 */
export class Lbfgs {
  loss: number;
  private gradient: number;
  /** Oldest first. */
  private readonly pairs: Pair[] = [];
  private readonly free: number[];
  /** The factor on the preconditioner: s · y / y · Dy of the last pair. */
  private scale = 1;

  constructor(private readonly team: Team) {
    [this.gradient, ...this.free] = team.space.spares;
    this.loss = team.evaluate(this.gradient);
  }

  /** Moves downhill. Returns false, and stays, if rounding leaves no way down. */
  step(): boolean {
    const { team } = this;
    const { direction, slope } = this.findDirection();
    if (!(slope < 0)) return false;
    const gradient = this.free.pop() as number;
    // With no curvature to go by, aim to take a twentieth off the loss.
    let length = this.pairs.length > 0 ? 1 : Math.min(1, this.loss / -slope / 20);
    let moved = 0;
    for (let tries = 0; tries < MAX_BACKTRACKS; tries++) {
      team.run('move', direction, length - moved);
      moved = length;
      const loss = team.evaluate(gradient);
      if (loss < this.loss + SUFFICIENT_FALL * length * slope) {
        this.remember(direction, length, gradient);
        this.loss = loss;
        return true;
      }
      // The least point of the parabola through what is known, within safe bounds.
      const share = (-slope * length) / (2 * (loss - this.loss - slope * length));
      length *= share > 0.1 ? Math.min(share, 0.5) : 0.1;
    }
    team.run('move', direction, -moved);
    return false;
  }

  private findDirection(): { direction: number; slope: number } {
    const { team, pairs, gradient } = this;
    const count = pairs.length;

    // α_i = s_i · (g - Σ_{j>i} α_j y_j) / s_i · y_i
    const alpha = new Float64Array(count);
    for (let i = count - 1; i >= 0; i--)
      alpha[i] = pairs[i].later.reduce((sum, sy, k) => sum - alpha[i + 1 + k] * sy, pairs[i].sg) / pairs[i].sy;

    // r = -scale · D (g - Σ α_i y_i)
    const r = this.free.pop() as number;
    const changes = pairs.map(({ y }, i) => ({ vector: y, factor: -alpha[i] }));
    const yr = team.run('project', r, gradient, changes, -this.scale);
    let slope = yr[count];

    // direction = r + Σ c_i s_i, where c_i = -α_i - y_i · (r + Σ_{j<i} c_j s_j) / s_i · y_i
    const c = new Float64Array(count);
    pairs.forEach(({ sy, sg, later }, i) => {
      c[i] = -alpha[i] - yr[i] / sy;
      later.forEach((product, k) => (yr[i + 1 + k] += c[i] * product));
      slope += c[i] * sg;
    });
    const steps = pairs.map(({ s }, i) => ({ vector: s, factor: c[i] }));
    team.run('add', r, steps);
    if (count === HISTORY) this.forget(pairs.shift());
    return { direction: r, slope };
  }

  /** Turns the direction into s and the old gradient into y. */
  private remember(s: number, length: number, gradient: number): void {
    const y = this.gradient;
    const steps = [...this.pairs.map((pair) => pair.s), s];
    const [sy, yDy, ...sg] = this.team.run('difference', { vector: s, factor: length }, y, gradient, steps);
    const pair: Pair = { s, y, sy, sg: 0, later: [] };
    const pairs = [...this.pairs, pair];
    this.gradient = gradient;
    // Partial labels make the loss non-convex, and a pair that curves downward would spoil the estimate.
    const usable = pair.sy > 0 && yDy > 0;
    if (usable) this.pairs.forEach((old, i) => old.later.push(sg[i] - old.sg));
    pairs.forEach((each, i) => (each.sg = sg[i]));
    if (!usable) return this.forget(pair);
    this.pairs.push(pair);
    this.scale = pair.sy / yDy;
  }

  private forget(pair: Pair | undefined): void {
    if (pair) this.free.push(pair.s, pair.y);
  }
}
