// A hash table from attribute to number. A bucket is one cache line: eight hashes, then their eight numbers, filled from
// the left, with the number 0 in a free slot. A look-up compares all eight at once and seldom needs a second bucket, so it
// has no branch to mispredict and many cache misses overlap.

const BUCKET_BYTES: usize = 64;
const NUMBERS: usize = 32;
const LAST_NUMBER: usize = 60;

/** A bit for each of eight u32 that equals `wanted`. */
function matches(address: usize, wanted: u32): i32 {
  const all = i32x4.splat(wanted);
  const low = i32x4.eq(v128.load(address), all);
  return i16x8.bitmask(i16x8.narrow_i32x4_s(low, i32x4.eq(v128.load(address, 16), all)));
}

function numberIn(bucket: usize, hash: u32): u32 {
  const hits = matches(bucket, hash);
  return select<u32>(load<u32>(bucket + ((ctz(hits) & 7) << 2), NUMBERS), 0, hits);
}

/** Callers' hashes may be mere counters, so they are mixed first. */
function homeOf(table: usize, buckets: u32, hash: u32): usize {
  return table + <usize>((<u64>(hash * 0x9e3779b1) * buckets) >> 32) * BUCKET_BYTES;
}

/** Whether a search that found `number` here must try the next bucket. */
function goesOn(bucket: usize, number: u32): bool {
  return ((<i32>(number == 0)) & (<i32>(load<u32>(bucket, LAST_NUMBER) != 0))) != 0;
}

function nextOf(table: usize, buckets: u32, bucket: usize): usize {
  return bucket + BUCKET_BYTES == table + <usize>buckets * BUCKET_BYTES ? table : bucket + BUCKET_BYTES;
}

/**
 * Replaces `count` hashes with their numbers. An unknown hash gets 0 if `list` is absent; else it gets the next number
 * and is appended to `list`, which holds the table's `size` hashes in order. Returns the new size.
 */
export function numberAttributes(hashes: usize, count: usize, table: usize, buckets: u32, list: usize, size: u32): u32 {
  for (const end = hashes + (count << 2); hashes < end; hashes += 4) {
    const hash = load<u32>(hashes);
    let bucket = homeOf(table, buckets, hash);
    let number = numberIn(bucket, hash);
    while (goesOn(bucket, number)) {
      bucket = nextOf(table, buckets, bucket);
      number = numberIn(bucket, hash);
    }
    if (list && !number) {
      const slot = bucket + (ctz(matches(bucket + NUMBERS, 0)) << 2);
      store<u32>(list + (size << 2), hash);
      number = ++size;
      store<u32>(slot, hash);
      store<u32>(slot, number, NUMBERS);
    }
    store<u32>(hashes, number);
  }
  return size;
}
