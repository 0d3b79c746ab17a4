import { allocate } from '../memory/allocate.js';
import { forEachRun } from './for-each-run.js';
import type { Selection } from './term-index.js';

/** The terms of a selection: first those that occur more than once, then the four fifths that do not. */
export interface Numbering {
  repeatedCount: number;
  /** Per term: its entry in the selection's table. */
  entries: Uint32Array;
  /** At an entry plus one: its term plus one. So a miss (-1) and an entry outside the scope both lead to -1. */
  indices: Uint32Array;
}

export function numberTerms(selection: Selection, multiWord = false): Numbering {
  const { size } = selection.table;
  // It holds each entry's frequency until the entry is numbered.
  const indices = allocate(Uint32Array, size + 1);
  for (const part of selection.parts) {
    const entries = part.segment.entries.read();
    forEachRun(part, (from, to) => {
      for (let at = from; at < to; at++) indices[entries[at] + 1]++;
    });
  }
  if (multiWord) dropSingleWords(selection, indices.subarray(1));

  let [termCount, repeatedCount] = [0, 0];
  for (let slot = 1; slot <= size; slot++) {
    termCount += +(indices[slot] > 0);
    repeatedCount += +(indices[slot] > 1);
  }
  const entries = allocate(Uint32Array, termCount);
  for (let slot = 1, repeated = 0, single = repeatedCount; slot <= size; slot++) {
    if (indices[slot] === 0) continue;
    const term = indices[slot] > 1 ? repeated++ : single++;
    entries[term] = slot - 1;
    indices[slot] = term + 1;
  }
  return { repeatedCount, entries, indices };
}

/** Goes by the words that an entry is most nearly written in: `T cell` may also be `T-cell`. */
function dropSingleWords({ parts }: Selection, frequencies: Uint32Array): void {
  const words = allocate(Uint32Array, frequencies.length);
  for (const part of parts) {
    const [entries, wordCounts] = [part.segment.entries.read(), part.segment.wordCounts.read()];
    forEachRun(part, (from, to) => {
      for (let at = from; at < to; at++) words[entries[at]] += wordCounts[at];
    });
  }
  for (let entry = 0; entry < words.length; entry++)
    if (words[entry] < 1.5 * frequencies[entry]) frequencies[entry] = 0;
}

/** Each entry's term, or -1. In a loop of its own, the cache misses overlap. */
export function termsOf(entries: Int32Array, indices: Uint32Array): Int32Array {
  const terms = new Int32Array(entries.length);
  for (let at = 0; at < terms.length; at++) terms[at] = indices[entries[at] + 1] - 1;
  return terms;
}
