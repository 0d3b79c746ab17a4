/** e^-46, about 1e-20: the least factor of a possible state or transition. Posteriors are checked for its effect. */
export const LOG_FLOOR: f32 = -46;

/** The sum of the four lanes, in every lane. */
export function sumLanes(x: v128): v128 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** The greatest of the four lanes, in every lane. */
export function maxLanes(x: v128): v128 {
  const pairs = f32x4.pmax(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** out = source - max(source). Returns the maximum. */
export function subtractMax(out: usize, source: usize, bytes: usize): f32 {
  let most = v128.load(source);
  for (let at: usize = 16; at < bytes; at += 16) most = f32x4.pmax(most, v128.load(source + at));
  most = maxLanes(most);
  for (let at: usize = 0; at < bytes; at += 16) v128.store(out + at, f32x4.sub(v128.load(source + at), most));
  return f32x4.extract_lane(most, 0);
}

/** x = e^max(x, LOG_FLOOR) for x ≤ 0, and 0 for -∞. With x = n·ln 2 + r, e^x = 2^n · e^r, and e^r is its Taylor series. */
export function exponentiate(start: usize, bytes: usize): void {
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it in the low bits.
  const rounder = f32x4.splat(12582912);
  const one = f32x4.splat(1);
  for (let at = start, end = start + bytes; at < end; at += 16) {
    const given = v128.load(at);
    const x = f32x4.pmax(given, f32x4.splat(LOG_FLOOR));
    const n = f32x4.add(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)), rounder);
    const r = f32x4.sub(x, f32x4.mul(f32x4.sub(n, rounder), f32x4.splat(Mathf.LN2)));
    let series = f32x4.add(f32x4.mul(r, f32x4.splat(1.0 / 720)), f32x4.splat(1.0 / 120));
    series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1.0 / 24));
    series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1.0 / 6));
    series = f32x4.add(f32x4.mul(r, series), f32x4.splat(1.0 / 2));
    series = f32x4.add(f32x4.mul(r, series), one);
    series = f32x4.add(f32x4.mul(r, series), one);
    const power = i32x4.add(series, i32x4.shl(n, 23));
    v128.store(at, v128.and(power, f32x4.gt(given, f32x4.splat(-Infinity))));
  }
}
