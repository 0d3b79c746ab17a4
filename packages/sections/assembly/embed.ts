// `terms` holds `count` pairs: a row's number in `table` (u32) and its coefficient (f32).

/** out = Σ coefficient · table[row] */
export function embed(out: usize, table: usize, width: usize, terms: usize, count: usize): void {
  for (let column: usize = 0; column < width; column += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let term = terms; term < terms + count * 8; term += 8) {
      const row = table + <usize>load<u32>(term) * width + column;
      const coefficient = v128.load32_splat(term, 4);
      a = f32x4.add(a, f32x4.mul(coefficient, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(coefficient, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(coefficient, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(coefficient, v128.load(row, 48)));
    }
    v128.store(out + column, a);
    v128.store(out + column, b, 16);
    v128.store(out + column, c, 32);
    v128.store(out + column, d, 48);
  }
}

/** AdaGrad with one sum a row: sum += ‖g‖², table[row] −= rate · g / √sum, where g = coefficient · gradient. */
export function moveEmbeddings(
  gradient: usize,
  table: usize,
  width: usize,
  terms: usize,
  count: usize,
  sums: usize,
  rate: f32,
): void {
  let squares: f32 = 0;
  for (let at = gradient; at < gradient + width; at += 4) squares += load<f32>(at) * load<f32>(at);
  for (let term = terms; term < terms + count * 8; term += 8) {
    const index = <usize>load<u32>(term);
    const coefficient = load<f32>(term, 4);
    const sum = load<f32>(sums + index * 4) + coefficient * coefficient * squares;
    store<f32>(sums + index * 4, sum);
    const step = f32x4.splat((rate * coefficient) / sqrt<f32>(sum));
    const row = table + index * width;
    for (let column: usize = 0; column < width; column += 16) {
      v128.store(row + column, f32x4.sub(v128.load(row + column), f32x4.mul(step, v128.load(gradient + column))));
    }
  }
}
