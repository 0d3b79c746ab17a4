import { labels, links, linksBack, logSums, posteriors, rowBytes, scores, transitionGradient, zeros } from './buffers';
import { addTo, cell } from './transitions';

// Forward-backward on f64 logarithms: slow, and exact whatever the scores.

function sums(row: usize): usize {
  return logSums + ((row * labels) << 3);
}

/** log Σ_i e^(x[i] + y[i]), for x in f64 and y in f32. */
function logSumExp(x: usize, y: usize): f64 {
  let most: f64 = -Infinity;
  for (let i: usize = 0; i < labels; i++) most = max(most, load<f64>(x + (i << 3)) + load<f32>(y + (i << 2)));
  if (most == -Infinity) return most;
  let sum: f64 = 0;
  for (let i: usize = 0; i < labels; i++) sum += Math.exp(load<f64>(x + (i << 3)) + load<f32>(y + (i << 2)) - most);
  return most + Math.log(sum);
}

/** `addPosteriors`, for any scores. */
export function addExactPosteriors(length: usize, weight: f32): f64 {
  // sums[t][j] = scores[t][j] + log Σ_i e^(sums[t-1][i] + links[i][j])
  for (let t: usize = 0; t < length; t++) {
    for (let j: usize = 0; j < labels; j++) {
      const before = t ? logSumExp(sums(t - 1), linksBack + j * rowBytes) : 0;
      store<f64>(sums(t) + (j << 3), before + load<f32>(scores + cell(t, j)));
    }
  }
  const logZ = logSumExp(sums(length - 1), zeros);
  if (logZ == -Infinity) return logZ;

  // ahead[j] sums the paths that go on from label j at t + 1, its score included.
  for (let t = <isize>length - 1; t >= 0; t--) {
    const last = t == <isize>length - 1;
    const ahead = sums(length + (t & 1));
    const here = sums(length + (~t & 1));
    for (let i: usize = 0; i < labels; i++) {
      const before = load<f64>(sums(t) + (i << 3)) - logZ;
      const after = last ? 0 : logSumExp(ahead, links + i * rowBytes);
      store<f64>(here + (i << 3), after + load<f32>(scores + cell(t, i)));
      addTo(posteriors + cell(t, i), weight * probability(before + after));
      if (last || !transitionGradient) continue;
      for (let j: usize = 0; j < labels; j++) {
        const pair = before + load<f32>(links + cell(i, j)) + load<f64>(ahead + (j << 3));
        addTo(transitionGradient + cell(i, j), weight * probability(pair));
      }
    }
  }
  return logZ;
}

function probability(logarithm: f64): f32 {
  return <f32>Math.exp(min(logarithm, 0));
}
