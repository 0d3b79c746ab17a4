import { BiotermError } from '@bioterm/core';
import type { CandidateSegment, Integers } from '../candidates/candidate-segment.js';
import { own, type Shelf, type Shelved } from '../memory/shelf.js';

type Shelvable = 'fingerprints' | 'rows' | 'wordCounts' | 'patterns' | 'judgement';

/** A segment in an index. What spelling and quoting read is in memory; what is read in passes may lie on disk. */
export interface IndexedSegment extends Omit<CandidateSegment, Shelvable> {
  /** How many documents and occurrences come before it in its language. */
  firstDocument: number;
  firstOccurrence: number;
  /** The positions in the batch of documents that no longer count. */
  dropped: ReadonlySet<number>;
  /** Per occurrence: its term's entry in the language's table. */
  entries: Shelved<Int32Array>;
  rows: Shelved<Int32Array>;
  wordCounts: Shelved<Uint8Array>;
  patterns: Shelved<Integers>;
  judgement?: { evidence: Shelved<Int16Array>; commonness: Shelved<Uint8Array>; usualness: Shelved<Uint8Array> };
}

interface Placing {
  entries: Int32Array;
  dropped: ReadonlySet<number>;
  previous?: IndexedSegment;
}

export function indexSegment(
  segment: CandidateSegment,
  { entries, dropped, previous }: Placing,
  shelf: Shelf,
): IndexedSegment {
  const firstOccurrence = previous ? previous.firstOccurrence + previous.lengths.length : 0;
  if (firstOccurrence + entries.length >= 2 ** 32) {
    throw new BiotermError(
      'LIMIT',
      'One list can count 4.29 billion occurrences, those of about 20 million abstracts. Rank fewer documents at a time.',
    );
  }
  const { language, ids, gaps, spellings, longForms, sections, judgement } = segment;
  return {
    ...{ language, ids, gaps, spellings, longForms, dropped, firstOccurrence },
    firstDocument: previous ? previous.firstDocument + previous.documents.length : 0,
    documents: own(segment.documents),
    years: own(segment.years),
    sentenceBounds: own(segment.sentenceBounds),
    traits: own(segment.traits),
    sections: sections && own(sections),
    tokenBounds: own(segment.tokenBounds),
    occurrenceBounds: own(segment.occurrenceBounds),
    words: own(segment.words),
    tokenStarts: own(segment.tokenStarts),
    tags: own(segment.tags),
    spellingBounds: own(segment.spellingBounds),
    starts: own(segment.starts),
    lengths: own(segment.lengths),
    flags: own(segment.flags),
    patternShares: segment.patternShares.slice(),
    entries: shelf.put(entries),
    rows: shelf.put(segment.rows),
    wordCounts: shelf.put(segment.wordCounts),
    patterns: shelf.put(segment.patterns),
    judgement: judgement && {
      evidence: shelf.put(judgement.evidence),
      commonness: shelf.put(judgement.commonness),
      usualness: shelf.put(judgement.usualness),
    },
  };
}
