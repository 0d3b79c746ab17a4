/**
 * out += left · right, where `right` has `inner` rows and left[i][k] lies at i·rowStride + k·innerStride, so that
 * `left` can be read transposed. Works on two rows at once: an odd count also writes the row after the last.
 */
export function multiply(
  out: usize,
  left: usize,
  right: usize,
  rows: usize,
  inner: usize,
  width: usize,
  rowStride: usize,
  innerStride: usize,
): void {
  const rightEnd = right + inner * width;
  for (let row: usize = 0; row < rows; row += 2) {
    for (let column: usize = 0; column < width; column += 64) {
      const upper = out + row * width + column;
      const lower = upper + width;
      let a0 = v128.load(upper);
      let a1 = v128.load(upper, 16);
      let a2 = v128.load(upper, 32);
      let a3 = v128.load(upper, 48);
      let b0 = v128.load(lower);
      let b1 = v128.load(lower, 16);
      let b2 = v128.load(lower, 32);
      let b3 = v128.load(lower, 48);
      let factor = left + row * rowStride;
      for (let at = right + column; at < rightEnd; at += width) {
        const a = v128.load32_splat(factor);
        const b = v128.load32_splat(factor + rowStride);
        const r0 = v128.load(at);
        a0 = f32x4.add(a0, f32x4.mul(a, r0));
        b0 = f32x4.add(b0, f32x4.mul(b, r0));
        const r1 = v128.load(at, 16);
        a1 = f32x4.add(a1, f32x4.mul(a, r1));
        b1 = f32x4.add(b1, f32x4.mul(b, r1));
        const r2 = v128.load(at, 32);
        a2 = f32x4.add(a2, f32x4.mul(a, r2));
        b2 = f32x4.add(b2, f32x4.mul(b, r2));
        const r3 = v128.load(at, 48);
        a3 = f32x4.add(a3, f32x4.mul(a, r3));
        b3 = f32x4.add(b3, f32x4.mul(b, r3));
        factor += innerStride;
      }
      v128.store(upper, a0);
      v128.store(upper, a1, 16);
      v128.store(upper, a2, 32);
      v128.store(upper, a3, 48);
      v128.store(lower, b0);
      v128.store(lower, b1, 16);
      v128.store(lower, b2, 32);
      v128.store(lower, b3, 48);
    }
  }
}
