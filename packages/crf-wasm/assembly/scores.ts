import {
  allowed,
  anyLabel,
  attributes,
  groupAttributes,
  groupBounds,
  groupIds,
  groupResiduals,
  groupScores,
  groupsPerStep,
  labels,
  opening,
  posteriors,
  rowBytes,
  scores,
  stepBounds,
  values,
  weightGradient,
  weights,
  weightStride,
  zeros,
} from './buffers';
import { fold, Spread, Sum, WeightedSpread, WeightedSum } from './fold';
import { cell } from './transitions';

export function bound(bounds: usize, index: usize): usize {
  return load<u32>(bounds + (index << 2));
}

function foldGroup<Operation>(group: usize, out: usize, start: usize, rows: usize): void {
  const first = bound(groupBounds, group);
  const count = bound(groupBounds, group + 1) - first;
  fold<Operation>(out, start, rows, weightStride, groupAttributes + (first << 2), 0, 0, count);
}

/** Folds a step's own attributes over `rows`, then its groups over `groupRows`, or without those over `rows` too. */
function foldStep<Plain, Weighted>(step: usize, out: usize, start: usize, rows: usize, groupRows: usize): void {
  const first = bound(stepBounds, step);
  const count = bound(stepBounds, step + 1) - first;
  const ids = attributes + (first << 2);
  if (values) fold<Weighted>(out, start, rows, weightStride, ids, values + (first << 2), 4, count);
  else fold<Plain>(out, start, rows, weightStride, ids, 0, 0, count);
  if (!groupsPerStep) return;
  const groups = groupIds + ((step * groupsPerStep) << 2);
  if (groupRows) fold<Plain>(out, out, groupRows, rowBytes, groups, 0, 0, groupsPerStep);
  else for (let k: usize = 0; k < groupsPerStep; k++) foldGroup<Plain>(load<u32>(groups + (k << 2)), out, out, rows);
}

/** groupScores[g] = Σ weights of its attributes */
export function sumGroups(count: usize): void {
  for (let group: usize = 0; group < count; group++)
    foldGroup<Sum>(group, groupScores + group * rowBytes, zeros, weights);
}

/** Passes each group's residual on to the gradient of its attributes, and clears it. */
export function spreadGroups(count: usize): void {
  for (let group: usize = 0; group < count; group++) {
    const residual = groupResiduals + group * rowBytes;
    foldGroup<Spread>(group, residual, residual, weightGradient);
  }
  memory.fill(groupResiduals, 0, count * rowBytes);
}

/** scores[t] = Σ value · weights[attribute] + Σ groupScores, and -∞ in the padding and for labels ruled out. */
export function scoreSteps(first: usize, length: usize): void {
  for (let t: usize = 0; t < length; t++)
    foldStep<Sum, WeightedSum>(first + t, scores + t * rowBytes, t ? anyLabel : opening, weights, groupScores);
  if (allowed) restrict(allowed, first, length);
}

/** Sets to -∞ the scores of labels that have 0 in a steps × labels mask. */
export function restrict(mask: usize, first: usize, length: usize): void {
  for (let t: usize = 0; t < length; t++) {
    const flags = mask + (first + t) * labels;
    for (let label: usize = 0; label < labels; label++) {
      // As bits, since choosing between integers needs no branch.
      const score = scores + cell(t, label);
      store<u32>(score, select<u32>(load<u32>(score), reinterpret<u32>(<f32>-Infinity), load<u8>(flags + label)));
    }
  }
}

/** The reverse of scoreSteps: adds the residuals in `posteriors` to the gradient of everything that each step used. */
export function spreadSteps(first: usize, length: usize): void {
  for (let t: usize = 0; t < length; t++) {
    const residual = posteriors + t * rowBytes;
    foldStep<Spread, WeightedSpread>(first + t, residual, residual, weightGradient, groupResiduals);
  }
}
