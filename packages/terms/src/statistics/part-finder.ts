import { LONGEST_CANDIDATE } from '../candidates/codes.js';
import { Fingerprint } from '../keys/fingerprint.js';
import { allocate } from '../memory/allocate.js';
import { IntegerList } from './integer-list.js';
import { termsOf } from './number-terms.js';
import type { TermCounts } from './term-counts.js';
import type { IndexedSegment } from './term-index.js';

/** Finds the terms inside occurrences. Sub-spans that are no candidate where they stand are looked up, many at once. */
export class PartFinder {
  /** Per container: its term, and where its sub-spans end in `known` and in `others`. */
  private readonly containers = new IntegerList();
  /** The terms of the sub-spans that are candidates in their sentence. */
  private readonly known = new IntegerList();
  /** The halves of the other sub-spans' fingerprints. */
  private readonly others = new IntegerList();
  /** Per token of a container: a bit for each length at which a candidate starts there. */
  private readonly covered = new Int32Array(LONGEST_CANDIDATE);
  private readonly fingerprint = new Fingerprint();

  constructor(
    private readonly counts: TermCounts,
    readonly containerCounts: Uint32Array,
    readonly partCounts: Uint16Array,
  ) {}

  /** `terms` has the term of each of the segment's occurrences, which come in order of their first tokens. */
  add(segment: IndexedSegment, rows: Int32Array, terms: Int32Array, sentence: number, occurrence: number): void {
    const { containers, known, others, covered } = this;
    const { starts, lengths, occurrenceBounds, words } = segment;
    const start = starts[occurrence];
    const length = lengths[occurrence];
    for (let offset = 0; offset < length; offset++) covered[offset] = 0;
    let at = occurrence;
    while (at > occurrenceBounds[sentence] && starts[at - 1] === start) at--;
    for (const end = occurrenceBounds[sentence + 1]; at < end && starts[at] < start + length; at++) {
      if (starts[at] + lengths[at] > start + length) continue;
      covered[starts[at] - start] |= 1 << lengths[at];
      if (terms[at] >= 0 && at !== occurrence) known.push(terms[at]);
    }

    const first = segment.tokenBounds[sentence] + start;
    for (let offset = 0; offset < length; offset++) {
      for (let size = 1; offset + size <= length; size++) {
        if ((covered[offset] >> size) & 1) continue;
        const { high, low } = this.fingerprint.ofSpan(rows, words, first + offset, first + offset + size);
        others.push(high);
        others.push(low);
      }
    }
    containers.push(terms[occurrence]);
    containers.push(known.length);
    containers.push(others.length / 2);
  }

  /** The containers added since the last call, each followed by its distinct parts. */
  take(): Uint32Array {
    const { containers, known, others, containerCounts, partCounts, counts } = this;
    const entries = counts.selection.table.findAll(new Int32Array(others.items.buffer, 0, others.length));
    const found = termsOf(entries, counts.indices);
    const list = allocate(Uint32Array, containers.length / 3 + known.length + found.length);
    let length = 0;
    for (let at = 0, ofKnown = 0, ofFound = 0; at < containers.length; at += 3) {
      const first = length;
      list[length++] = containers.items[at];
      while (ofKnown < containers.items[at + 1]) length = addNew(list, first, length, known.items[ofKnown++]);
      while (ofFound < containers.items[at + 2]) length = addNew(list, first, length, found[ofFound++]);
      partCounts[list[first]] = length - first - 1;
      for (let part = first + 1; part < length; part++) containerCounts[list[part]]++;
    }
    containers.length = known.length = others.length = 0;
    return list.slice(0, length);
  }
}

/** Puts a term at `length`, unless it is none (-1) or is there from `first` on. Gives the new length. */
function addNew(list: Uint32Array, first: number, length: number, term: number): number {
  if (term < 0) return length;
  for (let at = first; at < length; at++) if (list[at] === term) return length;
  list[length] = term;
  return length + 1;
}
