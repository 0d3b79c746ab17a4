// Compiled as TypeScript and as AssemblyScript.

/** In tokens. */
export const LONGEST_CANDIDATE = 24;

/** What a word may be in a candidate. */
export const CONTENT = 0;
/** A number or a single letter, which names nothing alone: `type 2`, `vitamin D`. */
export const INDEX = 1;
/** A possessive or a hyphen on its own, which has no key and belongs to the words around it. */
export const JOINER = 2;
/** A stop word, a sign, a measurement or an address. */
export const BARRED = 3;
/** An opening bracket and a percent sign, which are barred too. */
export const BRACKET = 4;
export const PERCENT = 5;

/** The integers of a word's fingerprint row: see `Row`. */
export const ROW = 5;

/** The bits of an occurrence's `flags`. */
export const OPENS_PHRASE = 1;
export const CLOSES_PHRASE = 2;
export const WHOLE_PHRASE = 4;
export const BEFORE_BRACKET = 8;
export const ABBREVIATED = 16;

/** The bits of a sentence's `traits`. */
export const IN_TITLE = 1;
export const BOILERPLATE = 2;
/** Its capitals say nothing of its words: It Is Written Like This, OR LIKE THIS. */
export const TITLE_CASE = 4;
export const UPPER_CASE = 8;

/** A unit of `evidence` is this much of a logit. */
export const EVIDENCE_UNIT = 1.0 / 256;
/** A unit of `commonness` or `usualness` is this much on the Zipf scale, log10 of the occurrences in a billion words. */
export const ZIPF_UNIT = 0.05;
