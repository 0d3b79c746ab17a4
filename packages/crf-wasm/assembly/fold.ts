import { rowBytes } from './buffers';

// Every hot loop combines many rows into one. `fold` is that loop, compiled for each operation and each row width, so
// that the running row stays in registers. Operations hold no state: they are classes only to be type arguments.

/** out = start + Σ_k rows[ids[k]] */
export class Sum {
  @inline index(ids: usize, k: usize): usize {
    return load<u32>(ids + (k << 2));
  }
  @inline apply(total: v128, address: usize): v128 {
    return f32x4.add(total, v128.load(address));
  }
}

/** out = start + Σ_k factors[k] · rows[ids[k]] */
export class WeightedSum {
  @inline index(ids: usize, k: usize): usize {
    return load<u32>(ids + (k << 2));
  }
  @inline applyWith(total: v128, address: usize, factor: v128): v128 {
    return f32x4.add(total, f32x4.mul(factor, v128.load(address)));
  }
}

/** out = start + Σ_k factors[k] · rows[k] */
export class Product {
  @inline applyWith(total: v128, address: usize, factor: v128): v128 {
    return f32x4.add(total, f32x4.mul(factor, v128.load(address)));
  }
}

/** out = max(start, max_k factors[k] + rows[k]) */
export class Best {
  @inline applyWith(best: v128, address: usize, factor: v128): v128 {
    return f32x4.pmax(best, f32x4.add(factor, v128.load(address)));
  }
}

/** rows[ids[k]] += start */
export class Spread {
  @inline index(ids: usize, k: usize): usize {
    return load<u32>(ids + (k << 2));
  }
  @inline apply(start: v128, address: usize): v128 {
    v128.store(address, f32x4.add(v128.load(address), start));
    return start;
  }
}

/** rows[ids[k]] += factors[k] · start */
export class WeightedSpread {
  @inline index(ids: usize, k: usize): usize {
    return load<u32>(ids + (k << 2));
  }
  @inline applyWith(start: v128, address: usize, factor: v128): v128 {
    v128.store(address, f32x4.add(v128.load(address), f32x4.mul(factor, start)));
    return start;
  }
}

/** A slice of a row that fits in registers. `offsetof<Tile>()` is its size in bytes, known when compiling. */
class Tile1 {
  a: v128;
}
class Tile2 extends Tile1 {
  b: v128;
}
class Tile3 extends Tile2 {
  c: v128;
}
class Tile4 extends Tile3 {
  d: v128;
}
class Tile5 extends Tile4 {
  e: v128;
}
class Tile6 extends Tile5 {
  f: v128;
}

function apply<Operation>(total: v128, address: usize, factor: v128): v128 {
  const operation = changetype<Operation>(0);
  return isDefined(operation.apply) ? operation.apply(total, address) : operation.applyWith(total, address, factor);
}

function foldTile<Operation, Tile>(
  out: usize,
  start: usize,
  rows: usize,
  stride: usize,
  ids: usize,
  factors: usize,
  factorStride: usize,
  count: usize,
): void {
  const operation = changetype<Operation>(0);
  const size = offsetof<Tile>();
  let a = v128.load(start);
  let b = size > 16 ? v128.load(start, 16) : a;
  let c = size > 32 ? v128.load(start, 32) : a;
  let d = size > 48 ? v128.load(start, 48) : a;
  let e = size > 64 ? v128.load(start, 64) : a;
  let f = size > 80 ? v128.load(start, 80) : a;
  for (let k: usize = 0; k < count; k++, factors += factorStride) {
    const row = rows + stride * (isDefined(operation.index) ? operation.index(ids, k) : k);
    const factor = isDefined(operation.applyWith) ? v128.load32_splat(factors) : a;
    a = apply<Operation>(a, row, factor);
    if (size > 16) b = apply<Operation>(b, row + 16, factor);
    if (size > 32) c = apply<Operation>(c, row + 32, factor);
    if (size > 48) d = apply<Operation>(d, row + 48, factor);
    if (size > 64) e = apply<Operation>(e, row + 64, factor);
    if (size > 80) f = apply<Operation>(f, row + 80, factor);
  }
  v128.store(out, a);
  if (size > 16) v128.store(out, b, 16);
  if (size > 32) v128.store(out, c, 32);
  if (size > 48) v128.store(out, d, 48);
  if (size > 64) v128.store(out, e, 64);
  if (size > 80) v128.store(out, f, 80);
}

/** Applies the operation to `count` rows, `stride` bytes apart. `out` may be `start`. */
export function fold<Operation>(
  out: usize,
  start: usize,
  rows: usize,
  stride: usize,
  ids: usize,
  factors: usize,
  factorStride: usize,
  count: usize,
): void {
  const widest = offsetof<Tile6>();
  for (let left = <isize>rowBytes; left > 0; left -= widest, out += widest, start += widest, rows += widest) {
    if (left == 16) foldTile<Operation, Tile1>(out, start, rows, stride, ids, factors, factorStride, count);
    else if (left == 32) foldTile<Operation, Tile2>(out, start, rows, stride, ids, factors, factorStride, count);
    else if (left == 48) foldTile<Operation, Tile3>(out, start, rows, stride, ids, factors, factorStride, count);
    else if (left == 64) foldTile<Operation, Tile4>(out, start, rows, stride, ids, factors, factorStride, count);
    else if (left == 80) foldTile<Operation, Tile5>(out, start, rows, stride, ids, factors, factorStride, count);
    else foldTile<Operation, Tile6>(out, start, rows, stride, ids, factors, factorStride, count);
  }
}
