import type { CorpusStatistics, TermStatistics } from '@bioterm/core';

// A term's attributes are those of its counts, and the mean of those of its occurrences (assembly/attributes.ts). As the
// model is linear, the occurrences can be weighed batch by batch on any thread, and any scope needs only their sum.
// To change any attribute takes a new version in `ATTRIBUTE_VERSIONS` of @bioterm/text.

export interface Sink {
  add(attribute: number): void;
}

/** An attribute with few values needs no hashing: its kind, then up to 12 bits of value. */
const small = (kind: number, value: number): number => (kind << 12) | value;

/** None, under half, half or more, all. */
const share = (count: number, total: number): number =>
  count === 0 ? 0 : count === total ? 3 : 1 + +(2 * count >= total);

/** The attributes of a term's counts. They level off, so that they mean the same in a corpus of any size. */
export function describeCounts(term: TermStatistics, corpus: CorpusStatistics, sink: Sink): void {
  const { frequency, documentFrequency } = term;
  const isLong = +(term.wordCount > 1);
  const often = 2 * Math.min(32 - Math.clz32(frequency), 4) + isLong;
  sink.add(small(40, often));
  if (frequency === 1) return;
  const { opensPhrase, closesPhrase, wholePhrase, beforeBracket, abbreviated } = term.contexts;
  sink.add(
    small(
      corpus.language === 'fr' ? 47 : 41,
      often * 16 + share(opensPhrase, frequency) * 4 + share(closesPhrase, frequency),
    ),
  );
  sink.add(small(42, isLong * 16 + Math.min(32 - Math.clz32(wholePhrase), 4)));
  sink.add(small(43, isLong * 4 + 2 * +(beforeBracket > 0) + +(abbreviated > 0)));
  sink.add(small(44, often * 16 + Math.min(Math.floor((2 * frequency) / documentFrequency), 6)));
  const weirdness = Math.log10((frequency - 1) / (corpus.tokenCount + 20_000) / term.generalFrequency);
  const excess = Math.log10((frequency - 1) / (corpus.tokenCount + 20_000) / term.usualFrequency);
  sink.add(small(46, isLong * 64 + 8 + Math.round(2 * Math.max(-1, Math.min(excess, 3)))));
  sink.add(small(45, isLong * 64 + 8 + Math.round(2 * Math.max(-2, Math.min(weirdness, 4)))));
}
