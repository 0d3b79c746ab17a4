// A gated running mean over one sequence (Bradbury et al.'s f-pooling), read before the step adds to it:
//   state[0] = 0,   state[t+1] = keep[t] · state[t] + (1 − keep[t]) · news[t]
//   news = squash(gates' first half),   keep = (1 + squash(gates' second half)) / 2,   squash(x) = x / √(1 + x²)
// A row of `gates` is twice as wide as one of `states`. Pointers are to the first step read; `direction` is 1 or −1.

function squash(x: v128): v128 {
  return f32x4.div(x, f32x4.sqrt(f32x4.add(f32x4.splat(1), f32x4.mul(x, x))));
}

/** The slope of `squash` where it gave y: (1 − y²)^(3/2). */
function slope(y: v128): v128 {
  const rest = f32x4.abs(f32x4.sub(f32x4.splat(1), f32x4.mul(y, y)));
  return f32x4.mul(rest, f32x4.sqrt(rest));
}

/** 1 − keep */
function intake(squashed: v128): v128 {
  return f32x4.mul(f32x4.splat(0.5), f32x4.sub(f32x4.splat(1), squashed));
}

/** Leaves `gates` squashed, for `scanBackward`. */
export function scan(states: usize, gates: usize, width: usize, steps: i32, direction: i32): void {
  for (let column: usize = 0; column < width; column += 16) {
    let state = f32x4.splat(0);
    for (let step = 0; step < steps; step++) {
      const row = <usize>(step * direction) * width;
      const gate = gates + row * 2 + column;
      const news = squash(v128.load(gate));
      const squashed = squash(v128.load(gate + width));
      v128.store(gate, news);
      v128.store(gate + width, squashed);
      v128.store(states + row + column, state);
      state = f32x4.add(state, f32x4.mul(intake(squashed), f32x4.sub(news, state)));
    }
  }
}

/** Writes the gradient of the gates, given that of the states. */
export function scanBackward(
  states: usize,
  gates: usize,
  width: usize,
  steps: i32,
  direction: i32,
  stateGradient: usize,
  gateGradient: usize,
): void {
  for (let column: usize = 0; column < width; column += 16) {
    let carried = f32x4.splat(0); // The gradient of state[step + 1].
    for (let step = steps - 1; step >= 0; step--) {
      const row = <usize>(step * direction) * width;
      const gate = row * 2 + column;
      const news = v128.load(gates + gate);
      const squashed = v128.load(gates + gate + width);
      const toNews = f32x4.mul(carried, intake(squashed));
      const toKeep = f32x4.mul(carried, f32x4.sub(v128.load(states + row + column), news));
      v128.store(gateGradient + gate, f32x4.mul(toNews, slope(news)));
      v128.store(gateGradient + gate + width, f32x4.mul(f32x4.mul(toKeep, f32x4.splat(0.5)), slope(squashed)));
      carried = f32x4.add(f32x4.sub(carried, toNews), v128.load(stateGradient + row + column));
    }
  }
}
