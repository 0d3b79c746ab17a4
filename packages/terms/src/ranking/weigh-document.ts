import type { Weighting } from '@bioterm/core';
import type { DocumentTerms } from '../statistics/document-counts.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { finite } from './finite.js';

/** The weight of each of a document's terms, over the highest weight there. */
export function weighDocument(
  corpus: TermCounts,
  weighting: Weighting,
  { terms, counts }: DocumentTerms,
): Float64Array {
  const termCount = terms.length;
  const weights = new Float64Array(termCount);
  let highestCount = 0;
  for (let at = 0; at < termCount; at++) highestCount = Math.max(highestCount, counts[at]);
  corpus.tally.warm(terms);
  let highest = 0;
  for (let at = 0; at < termCount; at++) {
    const weight = weighting.weigh(corpus.term(terms[at]), { count: counts[at], highestCount, termCount }, corpus);
    highest = Math.max(highest, (weights[at] = finite(weight, corpus, terms[at])));
  }
  if (highest > 0) for (let at = 0; at < termCount; at++) weights[at] /= highest;
  return weights;
}
