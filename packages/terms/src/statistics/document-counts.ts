import { allocate } from '../memory/allocate.js';
import { forEachRunIn } from './for-each-run.js';
import { mentionAt, type Mention, type Place } from './postings.js';
import type { TermCounts } from './term-counts.js';

/** A document's distinct terms, and how often it has each. */
export interface DocumentTerms extends Place {
  terms: Uint32Array;
  counts: Uint32Array;
  /** The mentions in it of each of some terms. */
  mentionsOf(terms: number[]): Mention[][];
}

/** Each document that has a term, in input order. */
export function* countByDocument(corpus: TermCounts): Generator<DocumentTerms> {
  const { repeatedCount } = corpus.tally;
  /** Per repeated term: its count in the document at hand. */
  const seen = allocate(Uint32Array, repeatedCount);
  for (const part of corpus.selection.parts) {
    const { segment } = part;
    const occurring = corpus.termsIn(segment);
    const [terms, counts] = [new Uint32Array(occurring.length), new Uint32Array(occurring.length)];
    let length = 0;
    const count = (from: number, to: number): void => {
      let end = length;
      for (let at = from; at < to; at++) {
        const term = (terms[end] = occurring[at]);
        if (term >= 0) end += term < repeatedCount ? +(seen[term]++ === 0) : 1;
      }
      length = end;
    };
    for (let document = 0; document < segment.documents.length; document++) {
      const start = length;
      forEachRunIn(part, document, count);
      if (length === start) continue;
      const own = { terms: terms.subarray(start, length), counts: counts.subarray(start, length) };
      takeCounts(seen, own.terms, own.counts);
      const mentionsOf = (wanted: number[]): Mention[][] => {
        const mentions = new Map(wanted.map((term): [number, Mention[]] => [term, []]));
        forEachRunIn(part, document, (from, to) => {
          for (let at = from; at < to; at++) mentions.get(occurring[at])?.push(mentionAt(segment, at));
        });
        return [...mentions.values()];
      };
      yield { segment, document, terms: own.terms, counts: own.counts, mentionsOf };
    }
  }
}

function takeCounts(seen: Uint32Array, terms: Uint32Array, counts: Uint32Array): void {
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    counts[at] = term < seen.length ? seen[term] : 1;
    if (term < seen.length) seen[term] = 0;
  }
}
