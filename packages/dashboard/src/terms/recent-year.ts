import type { Corpus } from '../corpora/corpus.js';

const RECENT_SHARE = 0.1;

/**
 * Where the recent years begin: the fewest that hold a tenth of the documents, since the last year alone is often a
 * few papers ahead of print. Nothing, unless there is an earlier year to compare them with.
 */
export function recentYear(years: Corpus['years']): number | undefined {
  const documentsFrom = (at: number): number => years.slice(at).reduce((sum, { documents }) => sum + documents, 0);
  const at = years.findLastIndex((_, start) => documentsFrom(start) >= RECENT_SHARE * documentsFrom(0));
  return years.at(Math.max(at, 1))?.year;
}
