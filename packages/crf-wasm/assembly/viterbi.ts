import { impossible, labels, links, linksBack, rowBytes, scores, sequenceBounds, spare, zeros } from './buffers';
import { Best, fold } from './fold';
import { maxLanes, subtractMax } from './lanes';
import { bound, scoreSteps } from './scores';

/** The first label with the greatest x + y, or -1 if all are -∞. */
function bestLabel(x: usize, y: usize): i32 {
  const bytes = rowBytes;
  let most = f32x4.splat(-Infinity);
  for (let at: usize = 0; at < bytes; at += 16)
    most = f32x4.pmax(most, f32x4.add(v128.load(x + at), v128.load(y + at)));
  most = maxLanes(most);
  if (f32x4.extract_lane(most, 0) == -Infinity) return -1;
  let best = -1;
  for (let at = <i32>bytes - 16; at >= 0; at -= 16) {
    const hits = i32x4.bitmask(f32x4.eq(most, f32x4.add(v128.load(x + at), v128.load(y + at))));
    best = select((at >> 2) + ctz(hits), best, hits);
  }
  return best;
}

// delta[t][j] = scores[t][j] + max_i (delta[t-1][i] + links[i][j]), written over `scores`.
// No back-pointers are kept: finding the one that the path needs is cheaper than tracking all.
function decode(out: usize, length: usize): bool {
  const bytes = rowBytes;
  const best = spare;
  let delta = scores;
  for (let t: usize = 1; t < length; t++) {
    // Keeps the sums small, where f32 is precise, however long the sequence.
    if (t % 8 == 0) subtractMax(delta, delta, bytes);
    fold<Best>(best, impossible, links, bytes, 0, delta, 4, labels);
    delta += bytes;
    for (let at: usize = 0; at < bytes; at += 16)
      v128.store(delta + at, f32x4.add(v128.load(delta + at), v128.load(best + at)));
  }
  for (let t = length, onward = zeros; t > 0; t--, delta -= bytes) {
    const label = bestLabel(delta, onward);
    if (label < 0) return false;
    store<u16>(out + ((t - 1) << 1), label);
    onward = linksBack + <usize>label * bytes;
  }
  return true;
}

/** Writes the best label of each step (u16). Returns the first sequence that has no path, or `count`. */
export function viterbi(out: usize, count: usize): usize {
  for (let sequence: usize = 0; sequence < count; sequence++) {
    const first = bound(sequenceBounds, sequence);
    const length = bound(sequenceBounds, sequence + 1) - first;
    scoreSteps(first, length);
    if (!decode(out + (first << 1), length)) return sequence;
  }
  return count;
}
