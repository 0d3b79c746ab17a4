import { sequenceCount, stepCount } from '../batch.js';
import type { Examples, Range } from './likelihood.js';
import type { Team } from './team.js';
import type { Workspace } from './workspace.js';

const PASSES = 4;
/** The first rate, times the mean squared length of a step. */
const RATE = 1.5;
/** Each pass's rate over the last one's. */
const DECAY = 0.6;
/** A sequence that weighs more than this many mean steps is slowed down to match. */
const HEAVY = 32;
/** Steps between updates of the transitions. */
const HANDFUL = 128;
/** Joining the parts and applying the penalty touch every weight, so they are done only this many times a pass. */
const ROUNDS = 4;
/** How far a round fits an attribute, for each unit of its mass times the rate. */
const FIT = 0.003;

/** For each sequence, the sum of its squared values times its weight. The previous label counts as an attribute. */
export function massOfSequences({ batch, sequenceWeights }: Examples): Float64Array {
  const { sequenceBounds, stepBounds, values, groups } = batch;
  return Float64Array.from({ length: sequenceCount(batch) }, (_, sequence) => {
    const first = sequenceBounds[sequence];
    const end = sequenceBounds[sequence + 1];
    let mass = end - first;
    if (!values) mass += stepBounds[end] - stepBounds[first];
    else for (let at = stepBounds[first]; at < stepBounds[end]; at++) mass += values[at] ** 2;
    if (groups) {
      const { ids, bounds, perStep } = groups;
      for (let at = first * perStep; at < end * perStep; at++) mass += bounds[ids[at] + 1] - bounds[ids[at]];
    }
    return mass * (sequenceWeights?.[sequence] ?? 1);
  });
}

/** Fisher-Yates with a fixed linear congruential generator, so that training is repeatable. */
function shuffled([from, to]: Range, seed: number): Uint32Array {
  const order = new Uint32Array(to - from).map((_, at) => from + at);
  for (let last = order.length - 1; last > 0; last--) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const other = Math.floor((seed / 2 ** 32) * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** Moves a point down the gradient of each sequence that falls to a round, in turn. */
export function descend(
  { problem, likelihood }: Workspace,
  point: number,
  sequences: Range,
  { round, rate, heaviest }: { round: number; rate: number; heaviest: number },
): void {
  const { sequenceBounds } = problem.examples.batch;
  const order = shuffled(sequences, Math.floor(round / ROUNDS));
  const [start, end] = [0, 1].map((more) => Math.floor((order.length * ((round % ROUNDS) + more)) / ROUNDS));
  const rateOf = (sequence: number): number => rate * Math.min(1, heaviest / problem.sequenceMasses[sequence]);
  for (let at = start; at < end;) {
    const handful: number[] = [];
    for (let steps = 0; at < end && steps < HANDFUL; at++) {
      handful.push(order[at]);
      steps += sequenceBounds[order[at] + 1] - sequenceBounds[order[at]];
    }
    likelihood.descend(point, handful, rateOf);
  }
}

/**
 * Brings the point near the optimum with a few passes of stochastic gradient descent, pausing within each. It quickly fits
 * the rare attributes that L-BFGS is slow on, and leaves noise in the common ones that L-BFGS quickly removes.
 */
export function* warmStart(team: Team): Generator<void> {
  const { problem, spares } = team.space;
  const meanMass = problem.sequenceMasses.reduce((sum, mass) => sum + mass, 0) / stepCount(problem.examples.batch);
  if (meanMass === 0) return;
  const firstRate = Math.min(RATE / meanMass, 1 / (2 * problem.l2));
  team.run('weighParts', spares[1], firstRate * FIT);
  for (let round = 0; round < PASSES * ROUNDS; round++) {
    const rate = firstRate * DECAY ** Math.floor(round / ROUNDS);
    team.run('descend', spares[0], round, rate, HEAVY * meanMass);
    team.run('settle', spares[0], spares[1], rate / ROUNDS);
    yield;
  }
}
