/** The narrowest array that holds its values. */
export type Integers = Uint8Array | Uint16Array | Uint32Array;

/** Per occurrence, what the learned model finds. See codes.ts for the units. */
export interface Judgement {
  /** The part of a term's logit that comes from its words and those around it. */
  evidence: Int16Array;
  /** The mean of its words' general frequencies. */
  commonness: Uint8Array;
  /** The frequency to expect of the whole in any text, general or biomedical. */
  usualness: Uint8Array;
}

/**
 * The candidates of a batch's documents in one language, with all that is needed to spell them and quote their
 * sentences. It is plain data, fit for `v8.serialize`, and serves any scope.
 */
export interface CandidateSegment {
  language: string;

  /** Per document: its position in the batch, its id, and its year or 0. */
  documents: Uint32Array;
  ids: string[];
  years: Int32Array;
  /** Document `d` owns sentences `sentenceBounds[d]` up to `sentenceBounds[d + 1]`. The other bounds are alike. */
  sentenceBounds: Uint32Array;

  traits: Uint8Array;
  /** Per sentence, if sections were labelled: its index in `SECTIONS`. */
  sections?: Uint8Array;
  tokenBounds: Uint32Array;
  occurrenceBounds: Uint32Array;

  /** Per token: its entry in the dictionary, its offset in the title or text, and its index in `TAGS`. */
  words: Integers;
  tokenStarts: Integers;
  tags: Uint8Array;
  /** By token: what stands before it in its sentence, where that is not spaces. */
  gaps: Map<number, string>;

  /** The dictionary. A written word has a further entry for each long form that it abbreviates. */
  spellings: string;
  spellingBounds: Uint32Array;
  /** By entry: the long form that it abbreviates, for a scope that holds only the short one. */
  longForms: Map<number, string>;
  /** Per entry: its fingerprint row. */
  rows: Int32Array;

  /** Per occurrence: the two halves of its term's fingerprint. */
  fingerprints: Int32Array;
  /** Per occurrence: its first token, counted from the start of its sentence, and its number of tokens. */
  starts: Integers;
  lengths: Uint8Array;
  /** Per occurrence: its words, an abbreviation counting as its long form. */
  wordCounts: Uint8Array;
  flags: Uint8Array;
  /** Per occurrence: its index in `patternShares`, which ascends. */
  patterns: Integers;
  patternShares: Float64Array;
  /** If the learned model ran. */
  judgement?: Judgement;
}
