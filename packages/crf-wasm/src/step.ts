import type { BatchBuilder } from './batch-builder.js';
import { CrfError } from './crf-error.js';
import { hashAttribute } from './hash.js';

/** The attributes of one item of a sequence: a list of names, each with the value 1, or names with real values. */
export type Step = readonly string[] | Readonly<Record<string, number>>;

/** Returns whether the step was well formed. */
function addStep(builder: BatchBuilder, step: Step): boolean {
  if (Array.isArray(step)) {
    for (let at = 0; at < step.length; at++) {
      const name: unknown = step[at];
      if (typeof name !== 'string') return false;
      builder.add(hashAttribute(name));
    }
    return true;
  }
  if (typeof step !== 'object' || step === null || Symbol.iterator in step) return false;
  for (const [name, value] of Object.entries(step)) {
    if (typeof value !== 'number') return false;
    builder.add(hashAttribute(name), value);
  }
  return true;
}

export function addSequence(builder: BatchBuilder, steps: readonly Step[], sequence: number): void {
  if (!Array.isArray(steps)) throw new CrfError(`Sequence ${sequence} needs a list of steps as its attributes.`);
  for (let t = 0; t < steps.length; t++) {
    if (!addStep(builder, steps[t]))
      throw new CrfError(`Sequence ${sequence}, step ${t} must be a list of strings or an object of numbers.`);
    builder.endStep();
  }
  builder.endSequence();
}
