import type { DocumentSection } from './document.js';

/** An optional stage of text analysis. It runs only when something needs it. */
export type TextStage = 'tags' | 'lemmas' | 'entities' | 'abbreviations';

/** Runs of tokens: run `i` covers tokens `starts[i]` up to `ends[i]`, end exclusive. Runs are in text order. */
export interface TokenRuns {
  starts: Uint32Array;
  ends: Uint32Array;
}

/** The distinct words of some text in one language. */
export interface WordList {
  language: string;
  /** Each exactly as written. */
  forms: string[];
  /** Per form: a number that it has in every list with the same `numbering`, by which to keep what is known of it. */
  formIds: Uint32Array;
  numbering: number;
}

/**
 * The analysis of a batch's documents in one language, as plain data that can cross threads or be stored.
 * Documents, sentences and tokens are each numbered from 0 through the whole segment.
 */
export interface Segment extends WordList {
  /** Per document: its position in the batch. */
  documents: Uint32Array;
  /** Per document: its sections, from markup and inline headings. Empty if it has no heading. */
  outlines: DocumentSection[][];
  /** Document `d` owns sentences `sentenceBounds[d]` up to `sentenceBounds[d + 1]`, those of its title first. */
  sentenceBounds: Uint32Array;

  /** Per sentence: 1 in a title. Offsets there index the document's `title`, and elsewhere its `text`. */
  inTitle: Uint8Array;
  sentenceStarts: Uint32Array;
  sentenceEnds: Uint32Array;
  /** Sentence `s` owns tokens `tokenBounds[s]` up to `tokenBounds[s + 1]`. An inline heading has no tokens. */
  tokenBounds: Uint32Array;

  tokenStarts: Uint32Array;
  tokenEnds: Uint32Array;
  /** Per token: its index in `forms`. */
  words: Uint32Array;

  /** Per token: its index in `TAGS`. */
  tags?: Uint8Array;
  /** Per token, given with `tags`: its index in `VERB_FORMS`. */
  verbForms?: Uint8Array;
  /** Per token: `texts[ids[token]]` is its lemma. */
  lemmas?: { ids: Uint32Array; texts: string[] };
  /** An entity may be part of a token, as in `cisplatin-induced`: `spans` has its own offsets, like a token's. */
  entities?: TokenRuns & { types: string[]; spans: { starts: Uint32Array; ends: Uint32Array } };
  /**
   * Definition `i` pairs run `i` of `short` with run `i` of `long`, less the first `longOffsets[i]` characters. That is
   * 0 unless the long form starts inside a token, as in `non-high-density lipoprotein (HDL)`.
   */
  abbreviations?: { short: TokenRuns; long: TokenRuns; longOffsets: Uint32Array };
}
