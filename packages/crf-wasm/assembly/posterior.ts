import { labels, posteriors, rowBytes, sequenceBounds } from './buffers';
import { addExactPosteriors } from './log-space';
import { addScaledPosteriors } from './scaled';
import { bound, scoreSteps } from './scores';

/**
 * For the sequence in `scores`, adds weight · p(label at t) to `posteriors` and, in training, weight · the expected
 * count of each transition to `transitionGradient`. Returns log Z, which is -∞ if there is no path.
 */
export function addPosteriors(length: usize, weight: f32): f64 {
  const logZ = addScaledPosteriors(length, weight);
  return isNaN(logZ) ? addExactPosteriors(length, weight) : logZ;
}

export function clearPosteriors(length: usize): void {
  for (let at = posteriors, end = at + length * rowBytes; at < end; at += 16) v128.store(at, f32x4.splat(0));
}

/**
 * Writes p(label at t) as f32, steps × labels; `out` needs a vector to spare.
 * Returns the first sequence that has no path, or `count`.
 */
export function marginals(out: usize, count: usize): usize {
  for (let sequence: usize = 0; sequence < count; sequence++) {
    const first = bound(sequenceBounds, sequence);
    const length = bound(sequenceBounds, sequence + 1) - first;
    if (!length) continue;
    scoreSteps(first, length);
    clearPosteriors(length);
    if (addPosteriors(length, 1) == -Infinity) return sequence;
    // Each row is written over the padding of the one before.
    for (let t: usize = 0; t < length; t++, out += labels << 2) {
      for (let at: usize = 0; at < rowBytes; at += 16)
        v128.store(out + at, f32x4.pmin(v128.load(posteriors + t * rowBytes + at), f32x4.splat(1)));
    }
  }
  return count;
}
