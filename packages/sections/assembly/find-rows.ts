/**
 * Replaces the hash in each of `count` terms (see embed.ts) by its place in `hashes`, drops the terms that have none,
 * and returns how many are left. `hashes` ascend and are followed by four of 0xffffffff, which is no attribute's.
 * starts[h >> shift] is the first place of a hash with h's leading bits.
 */
export function findRows(terms: usize, count: usize, hashes: usize, starts: usize, shift: u32): usize {
  let out = terms;
  for (let term = terms; term < terms + count * 8; term += 8) {
    const hash = min<u32>(load<u32>(term), 0xfffffffe);
    let row = <usize>load<u32>(starts + <usize>(hash >> shift) * 4);
    while (load<u32>(hashes + row * 4, 12) < hash) row += 4;
    // Whether a hash is known cannot be predicted, so there is no branch on it.
    const matches = i32x4.bitmask(i32x4.eq(v128.load(hashes + row * 4), i32x4.splat(hash)));
    store<u32>(out, <u32>row + <u32>ctz(matches));
    store<f32>(out, load<f32>(term, 4), 4);
    out += <usize>(matches != 0) * 8;
  }
  return (out - terms) / 8;
}
