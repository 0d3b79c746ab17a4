import type { TermCounts } from '../statistics/term-counts.js';

/** How many terms to take at once: enough to lie close together in the text, and few enough to fit in the cache. */
export const termsAtOnce = ({ termCount }: TermCounts): number => Math.min(1000 + (termCount >> 7), 16_000);

/**
 * Like `terms.map`, but works through the terms by their numbers. Those follow the text, so memory is read in one
 * direction and not at random.
 */
export function mapInTextOrder<Result>(terms: Uint32Array, work: (term: number, at: number) => Result): Result[] {
  const results = new Array<Result>(terms.length);
  const keys = new Float64Array(terms.length).map((_, at) => terms[at] * terms.length + at);
  for (const key of keys.sort()) {
    const at = key % terms.length;
    results[at] = work(terms[at], at);
  }
  return results;
}
