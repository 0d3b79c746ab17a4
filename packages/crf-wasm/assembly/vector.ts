import { sumLanes } from './lanes';

// Arithmetic on f32 vectors. Lengths are in bytes, a multiple of 16, and `out` may be one of the inputs.

export function dot(x: usize, y: usize, bytes: usize): f32 {
  // Two sums, so that an addition need not wait for the one before.
  let even = f32x4.splat(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 16 < bytes; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(x + at), v128.load(y + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(x + at, 16), v128.load(y + at, 16)));
  }
  if (at < bytes) even = f32x4.add(even, f32x4.mul(v128.load(x + at), v128.load(y + at)));
  return f32x4.extract_lane(sumLanes(f32x4.add(even, odd)), 0);
}

/** out = a·x + b·y */
export function combine(out: usize, a: f32, x: usize, b: f32, y: usize, bytes: usize): void {
  const as = f32x4.splat(a);
  const bs = f32x4.splat(b);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(out + at, f32x4.add(f32x4.mul(as, v128.load(x + at)), f32x4.mul(bs, v128.load(y + at))));
}

/** out += a·x */
export function addScaled(out: usize, a: f32, x: usize, bytes: usize): void {
  const as = f32x4.splat(a);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(as, v128.load(x + at))));
}

/** out = a·x⊙y */
export function multiply(out: usize, a: f32, x: usize, y: usize, bytes: usize): void {
  const as = f32x4.splat(a);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(out + at, f32x4.mul(f32x4.mul(v128.load(x + at), v128.load(y + at)), as));
}

/** out += a·x⊙y */
export function addProduct(out: usize, a: f32, x: usize, y: usize, bytes: usize): void {
  const as = f32x4.splat(a);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(
      out + at,
      f32x4.add(v128.load(out + at), f32x4.mul(f32x4.mul(v128.load(x + at), v128.load(y + at)), as)),
    );
}
