import { allocate } from '../memory/allocate.js';
import { countByDocument, type DocumentTerms } from '../statistics/document-counts.js';
import { DOCUMENT_FREQUENCY } from '../statistics/tally.js';
import type { TermCounts } from '../statistics/term-counts.js';

/** Up to this many weights are sooner copied than viewed. */
const FEW = 16;

/** Each term's weight in every document that holds it. */
export class TermWeights {
  /** Term `t` owns `weights` from `bounds[t]` up to `bounds[t + 1]`. */
  private readonly bounds: Uint32Array;
  private readonly weights: Float64Array;
  private readonly copies = Array.from({ length: FEW + 1 }, (_, length) => new Float64Array(length));

  constructor(counts: TermCounts, weigh: (document: DocumentTerms) => Float64Array) {
    // Each term's next free place is kept one further on, where it ends up as the term's upper bound.
    const bounds = (this.bounds = allocate(Uint32Array, counts.termCount + 2));
    for (let term = 0; term < counts.termCount; term++) {
      bounds[term + 2] = bounds[term + 1] + counts.tally.read(term, DOCUMENT_FREQUENCY);
    }
    const weights = (this.weights = allocate(Float64Array, counts.postingCount));
    for (const document of countByDocument(counts)) {
      const { terms } = document;
      const inDocument = weigh(document);
      for (let at = 0; at < terms.length; at++) weights[bounds[terms[at] + 1]++] = inDocument[at];
    }
    // Sorted, so that no merge can depend on the order of documents.
    for (let term = 0; term < counts.tally.repeatedCount; term++) sort(weights, bounds[term], bounds[term + 1]);
  }

  /** Ascending. A copy, which a merge may change, valid until the next call. */
  of(term: number): Float64Array {
    const { weights, bounds } = this;
    const from = bounds[term];
    const length = bounds[term + 1] - from;
    if (length > FEW) return weights.slice(from, from + length);
    const copy = this.copies[length];
    for (let at = 0; at < length; at++) copy[at] = weights[from + at];
    return copy;
  }
}

function sort(values: Float64Array, from: number, to: number): void {
  if (to - from > FEW) return void values.subarray(from, to).sort();
  for (let next = from + 1; next < to; next++) {
    const value = values[next];
    let at = next;
    for (; at > from && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
}
