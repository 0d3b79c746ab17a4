import { mix } from '@bioterm/text/words';
import { ABBREVIATED, ROW } from '../candidates/codes.js';
import { allocate } from '../memory/allocate.js';
import { PartFinder } from './part-finder.js';
import type { TermCounts } from './term-counts.js';
import type { IndexedSegment, Part } from './term-index.js';

export interface Nesting {
  /** Each holds containers, every one followed by its `partCounts` distinct parts. */
  lists: Uint32Array[];
  containerCounts: Uint32Array;
  partCounts: Uint16Array;
}

/** Finds the terms among the sub-spans of one occurrence of each term. */
export function findNesting(counts: TermCounts): Nesting {
  const { termCount, selection } = counts;
  const { repeatedCount } = counts.tally;
  const best = allocate(Uint32Array, repeatedCount);
  for (const part of selection.parts) {
    const { segment } = part;
    const [rows, terms] = [segment.rows.read(), counts.termsIn(segment)];
    forEachPhrase(part, terms, (term, at, start) => {
      if (term < repeatedCount) best[term] = Math.max(best[term], merit(segment, rows, at, start));
    });
  }

  const finder = new PartFinder(counts, allocate(Uint32Array, termCount), allocate(Uint16Array, termCount));
  const lists = selection.parts.map((part) => {
    const { segment } = part;
    const [rows, terms] = [segment.rows.read(), counts.termsIn(segment)];
    forEachPhrase(part, terms, (term, at, start, sentence) => {
      if (term < repeatedCount) {
        if (best[term] === 0 || best[term] !== merit(segment, rows, at, start)) return;
        best[term] = 0;
      }
      finder.add(segment, rows, terms, sentence, at);
    });
    return finder.take();
  });
  return { lists, containerCounts: finder.containerCounts, partCounts: finder.partCounts };
}

/** Visits each occurrence of more than one token, with its first token. */
function forEachPhrase(
  { segment, chosen }: Part,
  terms: Int32Array,
  visit: (term: number, occurrence: number, start: number, sentence: number) => void,
): void {
  const { occurrenceBounds, tokenBounds, lengths, starts } = segment;
  for (let sentence = 0; sentence < chosen.length; sentence++) {
    if (!chosen[sentence]) continue;
    for (let at = occurrenceBounds[sentence]; at < occurrenceBounds[sentence + 1]; at++) {
      if (lengths[at] > 1 && terms[at] >= 0) visit(terms[at], at, tokenBounds[sentence] + starts[at], sentence);
    }
  }
}

/** The form that stands for a term is written in full and in the most words; a hash, never the order, breaks ties. */
function merit({ lengths, flags, words }: IndexedSegment, rows: Int32Array, occurrence: number, start: number): number {
  let hash = 0;
  for (let token = start; token < start + lengths[occurrence]; token++) {
    hash = mix(hash, rows[words[token] * ROW] ^ rows[words[token] * ROW + 4]);
  }
  return (flags[occurrence] & ABBREVIATED ? 0 : 1 << 29) | (lengths[occurrence] << 24) | (hash >>> 8);
}
