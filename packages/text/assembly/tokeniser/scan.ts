import { homeOf, slotOf, splitAt } from './chunk-table';
import { chunkEnds, chunkHashes, chunkStarts, findChunks, reserveChunks } from './find-chunks';

export let tokenStarts: StaticArray<i32> = [];
export let tokenEnds: StaticArray<i32> = [];
export let tokenWords: StaticArray<i32> = [];
/** What `scan` read ahead, kept so that the reads are not optimised away. */
export let warmed: i32;

export function reserveUnits(length: i32): void {
  reserveChunks(length);
  tokenStarts = new StaticArray<i32>(length);
  tokenEnds = new StaticArray<i32>(length);
  tokenWords = new StaticArray<i32>(length);
}

/** Lists the tokens of the first `length` units, which stand at `offset` in their text, and returns their number. */
export function scan(length: i32, offset: i32): i32 {
  const chunks = findChunks(length);
  // Without a branch between them, the cache misses overlap.
  for (let chunk = 0; chunk < chunks; chunk++) warmed |= homeOf(chunkHashes[chunk]).count;

  let count = 0;
  for (let chunk = 0; chunk < chunks; chunk++) {
    const slot = slotOf(chunkHashes[chunk], chunkStarts[chunk], chunkEnds[chunk]);
    let start = offset + chunkStarts[chunk];
    if (slot.count == 1) {
      setToken(count++, start, offset + chunkEnds[chunk], slot.found);
      continue;
    }
    for (let cell = slot.found, last = cell + 2 * slot.count; cell < last; cell += 2) {
      const end = start + splitAt(cell);
      setToken(count++, start, end, splitAt(cell + 1));
      start = end;
    }
  }
  return count;
}

function setToken(token: i32, start: i32, end: i32, word: i32): void {
  tokenStarts[token] = start;
  tokenEnds[token] = end;
  tokenWords[token] = word;
}
