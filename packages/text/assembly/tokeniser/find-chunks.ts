// A chunk is a run of text without a blank.

/** Longer runs are cut, which keeps the time linear whatever the token rules do. */
export const LONGEST_CHUNK = 512;
/** The units that one 64-bit mask covers. */
const BLOCK = 64;
const SPACE: u16 = 0x20;

/** The text in UTF-16, with a block to spare. */
export let units: StaticArray<u16> = [];
/** Where each run starts, then where it ends. */
let edges: StaticArray<i32> = [];
export let chunkStarts: StaticArray<i32> = [];
export let chunkEnds: StaticArray<i32> = [];
export let chunkHashes: StaticArray<u64> = [];

export function reserveChunks(length: i32): void {
  units = new StaticArray<u16>(length + 2 * BLOCK);
  edges = new StaticArray<i32>(length + 2);
  const most = length / 2 + length / LONGEST_CHUNK + 1;
  chunkStarts = new StaticArray<i32>(most);
  chunkEnds = new StaticArray<i32>(most);
  chunkHashes = new StaticArray<u64>(most);
}

/** Lists the chunks of the first `length` units, and returns their number. */
export function findChunks(length: i32): i32 {
  let count = 0;
  for (let edge = 0, edgeCount = findEdges(length); edge < edgeCount; edge += 2) {
    for (let start = edges[edge], last = edges[edge + 1]; start < last; count++) {
      let end = min(last, start + LONGEST_CHUNK);
      if (end < last && (units[end] & 0xfc00) == 0xdc00) end++;
      chunkStarts[count] = start;
      chunkEnds[count] = end;
      chunkHashes[count] = hashUnits(start, end - start);
      start = end;
    }
  }
  return count;
}

function findEdges(length: i32): i32 {
  for (let at = length; at <= length + BLOCK; at++) units[at] = SPACE;
  let count = 0;
  for (let block = 0, before: u64 = 1; block <= length; block += BLOCK) {
    let blanks: u64 = 0;
    for (let at = 0; at < BLOCK; at += 8) blanks |= (<u64>i16x8.bitmask(isBlank(eightUnits(block + at)))) << at;
    for (let changes = blanks ^ ((blanks << 1) | before); changes; changes &= changes - 1)
      edges[count++] = block + <i32>ctz(changes);
    before = blanks >> 63;
  }
  return count;
}

function eightUnits(at: i32): v128 {
  return v128.load(changetype<usize>(units) + (at << 1));
}

/** What `\s` matches. */
function isBlank(text: v128): v128 {
  const ascii = v128.or(within(text, 0x09, 0x0d), equals(text, SPACE));
  if (!v128.any_true(i16x8.gt_u(text, i16x8.splat(0x7f)))) return ascii;
  const ranges = v128.or(within(text, 0x2000, 0x200a), within(text, 0x2028, 0x2029));
  const noBreaks = v128.or(v128.or(equals(text, 0xa0), equals(text, 0x202f)), equals(text, 0xfeff));
  const others = v128.or(v128.or(equals(text, 0x1680), equals(text, 0x205f)), equals(text, 0x3000));
  return v128.or(v128.or(ascii, ranges), v128.or(noBreaks, others));
}

function equals(text: v128, unit: u16): v128 {
  return i16x8.eq(text, i16x8.splat(unit));
}

function within(text: v128, first: u16, last: u16): v128 {
  return i16x8.le_u(i16x8.sub(text, i16x8.splat(first)), i16x8.splat(last - first));
}

/** Takes 16 units a turn, so that nearly every chunk takes one turn and no branch is mispredicted. */
function hashUnits(start: i32, length: i32): u64 {
  let hash = stir(0x68e31da42545f491, length);
  for (let at = 0; at < length; at += 16) {
    hash = stirEight(hash, start + at, length - at);
    hash = stirEight(hash, start + at + 8, length - at - 8);
  }
  return hash;
}

function stirEight(hash: u64, start: i32, left: i32): u64 {
  const kept = v128.and(eightUnits(start), i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>left)));
  return stir(stir(hash, i64x2.extract_lane(kept, 0)), i64x2.extract_lane(kept, 1));
}

/** Two rounds, or a change in the top bits of one value could be undone by the next. */
function stir(hash: u64, value: u64): u64 {
  const once = (hash ^ value) * 0x9e3779b97f4a7c15;
  const twice = (once ^ (once >> 32)) * 0xd6e8feb86659fd93;
  return twice ^ (twice >> 32);
}
