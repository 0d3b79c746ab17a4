import {
  gold,
  goldSets,
  links,
  posteriors,
  scores,
  sequenceBounds,
  sequenceWeights,
  transitionGradient,
} from './buffers';
import { addPosteriors, clearPosteriors } from './posterior';
import { bound, restrict, scoreSteps, spreadSteps } from './scores';
import { addTo, cell } from './transitions';

const OPEN: usize = 0xffff;

function goldLabel(step: usize): usize {
  return load<u16>(gold + (step << 1));
}

function isPartial(first: usize, length: usize): bool {
  if (goldSets) for (let t: usize = 0; t < length; t++) if (goldLabel(first + t) == OPEN) return true;
  return false;
}

/** `addPosteriors` over just the paths that agree with the gold labels. */
function addGoldPosteriors(first: usize, length: usize, weight: f32): f64 {
  if (isPartial(first, length)) {
    restrict(goldSets, first, length);
    return addPosteriors(length, weight);
  }
  let score: f64 = 0;
  for (let t: usize = 0; t < length; t++) {
    const label = goldLabel(first + t);
    score += load<f32>(scores + cell(t, label));
    addTo(posteriors + cell(t, label), weight);
    if (!t) continue;
    const link = cell(goldLabel(first + t - 1), label);
    score += load<f32>(links + link);
    addTo(transitionGradient + link, weight);
  }
  return score;
}

/**
 * Returns factor · Σ weight · (log Z - log Z of the gold paths) over sequences [from, to), which is not finite if one has no gold
 * path, and adds its gradient: expected counts less gold counts.
 */
export function addLoss(from: usize, to: usize, factor: f32): f64 {
  let loss: f64 = 0;
  for (let sequence = from; sequence < to; sequence++) {
    const first = bound(sequenceBounds, sequence);
    const length = bound(sequenceBounds, sequence + 1) - first;
    const weight = sequenceWeights ? factor * load<f32>(sequenceWeights + (sequence << 2)) : factor;
    if (!length || !weight) continue;
    scoreSteps(first, length);
    clearPosteriors(length);
    const logZ = addPosteriors(length, weight);
    loss += weight * (logZ - addGoldPosteriors(first, length, -weight));
    spreadSteps(first, length);
  }
  return loss;
}
