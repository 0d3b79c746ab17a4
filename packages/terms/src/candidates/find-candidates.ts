import type { Document, Segment } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import type { Judge } from '../termhood/judge.js';
import type { CandidateSegment } from './candidate-segment.js';
import { Dictionary } from './dictionary.js';
import { findOccurrences } from './find-occurrences.js';
import type { Grammar } from './grammar.js';
import { narrow } from './narrow.js';
import { resolveWords } from './resolve-words.js';
import { sentenceTraits } from './sentence-traits.js';
import { unusualGaps } from './unusual-gaps.js';
import type { Describer } from './words.js';

/** How candidates are found in one language. */
export interface Finder {
  language: Language;
  grammar: Grammar;
  describer: Describer;
  /** Whether an abbreviation's long form is a candidate even where it follows no pattern. */
  forcesLongForms: boolean;
  judge?: Judge;
}

export function findCandidates(segment: Segment, documents: readonly Document[], finder: Finder): CandidateSegment {
  const { tokenBounds, tags, verbForms } = segment;
  if (!tags || !verbForms) throw new TypeError('Candidates need a segment that was analysed with the stage "tags".');
  const dictionary = new Dictionary(segment, finder.describer);
  const traits = sentenceTraits(segment, documents, dictionary);
  const { words, longForms } = resolveWords(segment, traits, dictionary);
  const entries = dictionary.pack();
  const forced = finder.forcesLongForms ? longForms : longForms.fill(0);
  const tokens = { headFirst: finder.language.headFirst, tokenBounds, traits, words, forced };
  const found = findOccurrences(tokens, { tags, verbForms }, entries, finder.grammar);

  const { spellings } = dictionary;
  const { occurrenceBounds, fingerprints, lengths, wordCounts, flags } = found;
  const { shares } = finder.grammar.trie;
  return {
    language: segment.language,
    documents: segment.documents,
    ids: Array.from(segment.documents, (position) => documents[position].id),
    years: Int32Array.from(segment.documents, (position) => documents[position].year ?? 0),
    sentenceBounds: segment.sentenceBounds,
    ...{ traits, tokenBounds, occurrenceBounds, tags, fingerprints, lengths, wordCounts, flags },
    words: narrow(words, spellings.length),
    tokenStarts: narrow(segment.tokenStarts, segment.sentenceEnds.reduce(greater, 0) + 1),
    gaps: unusualGaps(segment, documents),
    spellings: spellings.join(''),
    spellingBounds: boundsOf(spellings),
    longForms: dictionary.spellLongForms(),
    rows: entries.rows,
    starts: narrow(found.starts, longestRun(tokenBounds)),
    patterns: narrow(found.patterns, shares.length),
    patternShares: shares,
    judgement: finder.judge?.judge(found, entries),
  };
}

const greater = (a: number, b: number): number => Math.max(a, b);

function longestRun(bounds: Uint32Array): number {
  let longest = 0;
  for (let run = 1; run < bounds.length; run++) longest = Math.max(longest, bounds[run] - bounds[run - 1]);
  return longest;
}

function boundsOf(texts: readonly string[]): Uint32Array {
  const bounds = new Uint32Array(texts.length + 1);
  for (let at = 0; at < texts.length; at++) bounds[at + 1] = bounds[at] + texts[at].length;
  return bounds;
}
