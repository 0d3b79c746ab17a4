import { CrfError } from './crf-error.js';

/** Many sequences in flat arrays. An attribute is any 32-bit hash. */
export interface Batch {
  /** Sequence q owns steps [sequenceBounds[q], sequenceBounds[q + 1]). It may be empty. */
  sequenceBounds: Uint32Array;
  /** Step t owns attributes [stepBounds[t], stepBounds[t + 1]). */
  stepBounds: Uint32Array;
  attributes: Uint32Array;
  /** One for each attribute. Without it, every value is 1. */
  values?: Float32Array;
  groups?: Groups;
  /** steps × labels, 1 where the label is possible. It constrains decoding, marginals and training. */
  allowed?: Uint8Array;
}

/** Sets of attributes that many steps share, such as all those of one word. Each is summed once a batch. */
export interface Groups {
  /** Group g owns attributes [bounds[g], bounds[g + 1]), each with the value 1. It may be empty. */
  bounds: Uint32Array;
  attributes: Uint32Array;
  /** Step t has the groups ids[t · perStep] to ids[(t + 1) · perStep - 1]. */
  perStep: number;
  ids: Uint32Array;
}

/** Squares of values, summed over a corpus, must fit in f32. */
const MAX_VALUE = 1e12;

export const stepCount = (batch: Batch): number => batch.stepBounds.length - 1;
export const sequenceCount = (batch: Batch): number => batch.sequenceBounds.length - 1;
export const groupCount = (batch: Batch): number => (batch.groups ? batch.groups.bounds.length - 1 : 0);

export function longestSequence({ sequenceBounds }: Batch): number {
  let longest = 0;
  for (let q = 1; q < sequenceBounds.length; q++)
    longest = Math.max(longest, sequenceBounds[q] - sequenceBounds[q - 1]);
  return longest;
}

/** Names a step for a message. Both numbers count from 0, as the caller's arrays do. */
export function locate({ sequenceBounds }: Batch, step: number): string {
  const sequence = sequenceBounds.findIndex((bound) => bound > step) - 1;
  return `Sequence ${sequence}, step ${step - sequenceBounds[sequence]}`;
}

export function checkLength(name: string, array: ArrayLike<number>, length: number): void {
  if (array.length !== length) throw new CrfError(`${name} has ${array.length} entries, but needs ${length}.`);
}

function checkBounds(name: string, bounds: Uint32Array, total: number): void {
  let rises = bounds instanceof Uint32Array && bounds[0] === 0 && bounds[bounds.length - 1] === total;
  for (let at = 1; rises && at < bounds.length; at++) rises = bounds[at - 1] <= bounds[at];
  if (!rises) throw new CrfError(`${name} must be a Uint32Array that runs from 0 to ${total} and never falls.`);
}

function checkValues(batch: Batch, values: Float32Array): void {
  checkLength('values', values, batch.attributes.length);
  for (let at = 0; at < values.length; at++) {
    if (Math.abs(values[at]) <= MAX_VALUE) continue;
    const place = locate(batch, batch.stepBounds.findIndex((bound) => bound > at) - 1);
    throw new CrfError(`${place} has the value ${values[at]}: give numbers between -1e12 and 1e12.`);
  }
}

function checkGroups({ bounds, attributes, perStep, ids }: Groups, steps: number): void {
  checkBounds('groups.bounds', bounds, attributes.length);
  if (!Number.isInteger(perStep) || perStep < 0) throw new CrfError('groups.perStep must be a whole number.');
  checkLength('groups.ids', ids, steps * perStep);
  const count = bounds.length - 1;
  for (let at = 0; at < ids.length; at++)
    if (ids[at] >>> 0 >= count) throw new CrfError(`groups.ids[${at}] is ${ids[at]}, but there are ${count} groups.`);
}

/** The kernel trusts its input, so everything that it would index by is checked here. */
export function checkBatch(batch: Batch, labels: number): void {
  if (!(batch?.attributes instanceof Uint32Array)) throw new CrfError('attributes must be a Uint32Array of hashes.');
  checkBounds('stepBounds', batch.stepBounds, batch.attributes.length);
  const steps = stepCount(batch);
  checkBounds('sequenceBounds', batch.sequenceBounds, steps);
  if (batch.values) checkValues(batch, batch.values);
  if (batch.groups) checkGroups(batch.groups, steps);
  if (batch.allowed) checkLength('allowed', batch.allowed, steps * labels);
}
