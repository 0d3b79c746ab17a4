import type { Language } from '../languages/language.js';
import { fold } from '../tokens/fold.js';

/** What sentence splitting needs to know of a word, as bits. */
export const enum Trait {
  Stop = 1,
  /** A question or exclamation mark, or an ellipsis. */
  OtherEnd = 2,
  Opening = 4,
  Closing = 8,
  Quote = 16,
  /** A comma or the like, after which the sentence goes on. */
  Pause = 32,
  Bullet = 64,
  /** Letters only, all in lower case. */
  LowerCase = 128,
  Capitalised = 256,
  Number = 512,
  Initial = 1024,
  /** An abbreviation that may end a sentence. */
  Abbreviation = 2048,
  /** An abbreviation that never does. */
  Leading = 4096,
  Linking = 8192,
  Opener = 16384,
  /** Starts like a plain word in lower case, and not like `mRNA` or `p53`. */
  StartsLow = 32768,
  /** Ends with a hyphen, as where a line was broken. */
  Hyphenated = 65536,
}

export const ABBREVIATED = Trait.Initial | Trait.Abbreviation | Trait.Leading;

const LONGEST_LISTED_WORD = 11;

const MARKS = new Map(
  Object.entries({
    '.': Trait.Stop,
    '?!…。': Trait.OtherEnd,
    '([{«“‘': Trait.Opening,
    ')]}»”’': Trait.Closing,
    '"\'': Trait.Quote,
    ',;:=<>/&±%': Trait.Pause,
    '-–—•*·▪●◦‣': Trait.Bullet,
  }).flatMap(([marks, trait]) => [...marks].map((mark) => [mark, trait] as const)),
);

export function wordTraits(form: string, language: Language): number {
  const capitalised = /^\p{Lu}/u.test(form);
  const lower = !capitalised && /^\p{Ll}/u.test(form);
  if (!capitalised && !lower) {
    return MARKS.get(form) ?? (/^[.?!]+$/.test(form) ? Trait.OtherEnd : /^\d[\d.,-]*$/.test(form) ? Trait.Number : 0);
  }
  let traits = capitalised ? Trait.Capitalised : 0;
  if (lower && /^[\p{Ll}\p{M}'’]+$/u.test(form)) traits |= Trait.LowerCase | Trait.StartsLow;
  else if (lower && /^\p{Ll}{4}/u.test(form)) traits |= Trait.StartsLow;
  if (form.endsWith('-')) traits |= Trait.Hyphenated;
  if (form.length > LONGEST_LISTED_WORD) return traits;

  const key = fold(form);
  if (key.length === 1) traits |= Trait.Initial;
  if (language.linkingWords.has(key)) traits |= Trait.Linking;

  if (language.leadingAbbreviations.has(form)) return traits | Trait.Leading;
  // `CA` and `Ca` are not `ca.`, and `NO` is neither `no.` nor `No`.
  if (capitalised && /^\p{Lu}{2,}$|^Ca$/u.test(form)) return traits;
  if (capitalised && language.openers.has(key)) traits |= Trait.Opener;
  if (language.leadingAbbreviations.has(key)) return traits | Trait.Leading;
  return language.abbreviations.has(key) || /^(?:\p{L}{1,2}\.-?)+\p{L}$/u.test(key)
    ? traits | Trait.Abbreviation
    : traits;
}
