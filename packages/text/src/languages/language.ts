import type { Tag } from '@bioterm/core';

/** What the analysis must be told of a language. The rest is learned, and lies in `models/<code>/`. Words are in lower case unless their case matters. */
export interface Language {
  /** ISO 639-1. */
  code: string;
  name: string;
  /** Common words that neighbouring languages lack. */
  markers: ReadonlySet<string>;
  /** Words that cannot end a sentence, such as articles. */
  linkingWords: ReadonlySet<string>;
  /** Words that are rarely capitalised unless they begin a sentence. */
  openers: ReadonlySet<string>;
  /** Abbreviations that always lead on to something, without their last full stop. */
  leadingAbbreviations: ReadonlySet<string>;
  /** Abbreviations that may also end a sentence. */
  abbreviations: ReadonlySet<string>;
  /** The words for 1, for 2 and so on, without accents. A short form may give them as digits. */
  numerals: readonly (readonly string[])[];
  /** Matches what is written as part of a word but is a token of its own, such as `l'` or `'s`. */
  separable: RegExp;
  /** Whether a space may group the digits of one number, as in `20 000`. */
  spacedNumbers: boolean;
  /** The words within each contraction. A token is that contraction when it has the first one's tag. */
  contractions: ReadonlyMap<string, { form: string; tag: Tag; lemma: string }[]>;
  /** Whether an entity tagger ships for the language. */
  hasEntities: boolean;
}

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));
