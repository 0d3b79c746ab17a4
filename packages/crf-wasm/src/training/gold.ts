import { checkLength, locate, stepCount, type Batch } from '../batch.js';
import { CrfError } from '../crf-error.js';

/** In place of a label, where several may be right. */
const OPEN = 0xffff;

/** The gold labels as the kernel reads them: one for each step, and the mask if any is `OPEN`. */
export function readGold(
  gold: Uint16Array | Uint8Array,
  batch: Batch,
  labels: number,
): { path: Uint16Array; sets?: Uint8Array } {
  const steps = stepCount(batch);
  if (gold instanceof Uint16Array) {
    checkLength('gold', gold, steps);
    const step = gold.findIndex((label) => label >= labels);
    if (step >= 0)
      throw new CrfError(`${locate(batch, step)} has label ${gold[step]}, but there are ${labels} labels.`);
    return { path: gold };
  }
  if (!(gold instanceof Uint8Array)) throw new CrfError('gold must be a Uint16Array of labels or a Uint8Array mask.');
  checkLength('gold, as a steps × labels mask,', gold, steps * labels);
  const path = new Uint16Array(steps);
  for (let step = 0; step < steps; step++) {
    let choices = 0;
    for (let label = 0; label < labels; label++)
      if (gold[step * labels + label]) path[step] = choices++ === 0 ? label : OPEN;
    if (choices === 0) throw new CrfError(`${locate(batch, step)} has no label: give one, or all if it is unknown.`);
  }
  return { path, sets: path.includes(OPEN) ? gold : undefined };
}
