import {
  alpha,
  beta,
  labels,
  linkFactors,
  linkFactorsBack,
  posteriors,
  rowBytes,
  scales,
  scores,
  spare,
  states,
  transitionGradient,
  zeros,
} from './buffers';
import { fold, Product } from './fold';
import { exponentiate, subtractMax, sumLanes } from './lanes';
import { linkShift } from './transitions';
import { addProduct, dot } from './vector';

// Forward-backward on probabilities, rescaled at each step. Padding holds 0, so it adds nothing to a sum.

/**
 * Raising a factor to the floor adds at most floor · scale[t] · beta[t][j] to the total probability, so below this
 * limit it adds under a millionth.
 */
const LIMIT: f32 = 1e14;

// states[t][j] = e^(scores[t][j] - max scores[t])
// alpha[t][j] = scale[t] · states[t][j] · Σ_i alpha[t-1][i] · linkFactors[i][j], where scale[t] makes it sum to 1
function forward(length: usize): f64 {
  const bytes = rowBytes;
  let logZ = <f64>linkShift * <f64>(length - 1);
  for (let row: usize = 0; row < length * bytes; row += bytes) logZ += subtractMax(states + row, scores + row, bytes);
  exponentiate(states, length * bytes);

  let product: f64 = 1;
  for (let t: usize = 0; t < length; t++) {
    const row = alpha + t * bytes;
    const state = states + t * bytes;
    if (t) fold<Product>(row, zeros, linkFactors, bytes, 0, row - bytes, 4, labels);
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const mass = t ? f32x4.mul(v128.load(row + at), v128.load(state + at)) : v128.load(state + at);
      v128.store(row + at, mass);
      sum = f32x4.add(sum, mass);
    }
    const scale = f32x4.div(f32x4.splat(1), sumLanes(sum));
    for (let at: usize = 0; at < bytes; at += 16) v128.store(row + at, f32x4.mul(v128.load(row + at), scale));
    store<f32>(scales + (t << 2), f32x4.extract_lane(scale, 0));
    // One logarithm serves many steps.
    product *= f32x4.extract_lane(scale, 0);
    if (product > 1e200 || product < 1e-200) {
      logZ -= Math.log(product);
      product = 1;
    }
  }
  return logZ - Math.log(product);
}

// states[t][j] becomes states[t][j] · scale[t] · beta[t][j], and beta[t-1][i] = Σ_j linkFactors[i][j] · states[t][j].
// Returns whether the result is within LIMIT.
function backward(length: usize): bool {
  const bytes = rowBytes;
  let within = i32x4.splat(-1);
  for (let at = (length - 1) * bytes; at < length * bytes; at += 16) v128.store(beta + at, f32x4.splat(1));
  for (let t = <isize>length - 1; t >= 0; t--) {
    const row = beta + t * bytes;
    const state = states + t * bytes;
    let scale = load<f32>(scales + (t << 2));
    // Σ alpha · beta is 1 but for rounding, which would build up along a long sequence.
    if (t % 32 == 31) scale /= dot(alpha + t * bytes, row, bytes);
    for (let at: usize = 0; at < bytes; at += 16) {
      const scaled = f32x4.mul(v128.load(row + at), f32x4.splat(scale));
      within = v128.and(within, f32x4.lt(scaled, f32x4.splat(LIMIT)));
      v128.store(state + at, f32x4.mul(v128.load(state + at), scaled));
    }
    if (t) fold<Product>(row - bytes, zeros, linkFactorsBack, bytes, 0, state, 4, labels);
  }
  return i32x4.all_true(within);
}

/** `addPosteriors`, the quick way. Adds nothing and returns NaN where the scores are too far apart for f32. */
export function addScaledPosteriors(length: usize, weight: f32): f64 {
  const bytes = rowBytes;
  const logZ = forward(length);
  if (!backward(length) || !isFinite(logZ)) return NaN;
  // p(j at t) = alpha[t][j] · beta[t][j]
  addProduct(posteriors, weight, alpha, beta, length * bytes);
  if (!transitionGradient || length == 1) return logZ;
  // Σ_t p(i at t-1, j at t) = linkFactors[i][j] · Σ_t alpha[t-1][i] · states[t][j]
  for (let from: usize = 0; from < labels; from++) {
    fold<Product>(spare, zeros, states + bytes, bytes, 0, alpha + (from << 2), bytes, length - 1);
    addProduct(transitionGradient + from * bytes, weight, spare, linkFactors + from * bytes, bytes);
  }
  return logZ;
}
