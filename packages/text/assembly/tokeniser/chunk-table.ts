// Remembers the tokens of each chunk by its 64-bit hash, so that the token rules run once for each distinct chunk and no
// string is made for the others. Open addressing. A full table is emptied, which keeps memory steady.
import { LONGEST_CHUNK } from './find-chunks';
import { splitChunk } from './host';

@unmanaged
class Slot {
  hash: u64;
  /** Of the chunk's tokens. 0 in a free slot. */
  count: i32;
  /** The word of a single token, or where several begin in `splits`. */
  found: i32;
}

const SLOT_BITS = 19;
const SLOT_BYTES = 16;
const TABLE_BYTES = SLOT_BYTES << SLOT_BITS;
const MOST_CHUNKS = (2 << SLOT_BITS) / 3;
const SPLIT_CELLS = 1 << 20;

const table = memory.data(TABLE_BYTES, SLOT_BYTES);
/** The length and the word of each token, for chunks that have several. */
const splits = memory.data(SPLIT_CELLS * 4, 4);
let chunkCount = 0;
let splitCount = 0;

export function splitAt(cell: i32): i32 {
  return load<i32>(splits + (cell << 2));
}

export function addToken(length: i32, word: i32): void {
  store<i32>(splits + (splitCount++ << 2), length);
  store<i32>(splits + (splitCount++ << 2), word);
}

/** Where the search for a hash begins. */
export function homeOf(hash: u64): Slot {
  return changetype<Slot>(table + <usize>(hash >> (64 - SLOT_BITS)) * SLOT_BYTES);
}

/** The slot of a chunk, which is split if it is new. */
export function slotOf(hash: u64, start: i32, end: i32): Slot {
  let slot = homeOf(hash);
  while (slot.hash != hash && slot.count != 0)
    slot = changetype<Slot>(table + ((changetype<usize>(slot) - table + SLOT_BYTES) & (TABLE_BYTES - 1)));
  return slot.count != 0 ? slot : add(slot, hash, start, end);
}

function add(free: Slot, hash: u64, start: i32, end: i32): Slot {
  if (++chunkCount > MOST_CHUNKS || splitCount + 2 * (LONGEST_CHUNK + 1) > SPLIT_CELLS) {
    memory.fill(table, 0, TABLE_BYTES);
    chunkCount = splitCount = 0;
    free = homeOf(hash);
  }
  const first = splitCount;
  splitChunk(start, end);
  free.hash = hash;
  free.count = (splitCount - first) / 2;
  free.found = free.count == 1 ? splitAt(first + 1) : first;
  if (free.count == 1) splitCount = first;
  return free;
}
