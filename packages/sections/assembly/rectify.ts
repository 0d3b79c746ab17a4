/** values = max(values, 0) */
export function rectify(values: usize, size: usize): void {
  for (let at = values; at < values + size; at += 16) v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
}

/** Clears the gradient wherever the value was cut off. */
export function rectifyBackward(values: usize, gradient: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 16) {
    const passed = f32x4.gt(v128.load(values + at), f32x4.splat(0));
    v128.store(gradient + at, v128.and(v128.load(gradient + at), passed));
  }
}
