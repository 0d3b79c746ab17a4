import { normalise } from '@bioterm/text/words';
import type { Language } from '../languages/language.js';

/** What the forms of one term have in common. The key of a phrase is its words' keys, joined. */
export interface Key {
  text: string;
  /** Standing alone, it differs from the lower-case word: `AIDS`, `WHO`, `mM`. */
  caseMatters: boolean;
}

export type Keying = (text: string) => Key;

/** The paper's key: the lower-cased form. A mark after each word keeps `health care` from `healthcare`. */
const formKey: Keying = (text) => ({
  text: normalise(text)
    .toLowerCase()
    .replace(/[\p{L}\p{M}\p{N}]+/gu, '$&|')
    .replaceAll(' ', ''),
  caseMatters: false,
});

const GREEK_LETTERS = 'αβγδεκλμτω';
const GREEK_NAMES = ['alpha', 'beta', 'gamma', 'delta', 'epsilon', 'kappa', 'lambda', 'mu', 'tau', 'omega'];
const GREEK = new RegExp(`[${GREEK_LETTERS}]`, 'g');

const PLAIN = /^[A-Z]?[a-z]+$/;
/** A longer word in capitals is more often shouted than abbreviated. */
const ACRONYM = /^\p{Lu}{2,5}s?$/u;
/** A closing hyphen is a minus sign, as in `CD4-`. */
const SEPARATOR = /[ ']|^[-–]$|[-–](?=[^ ])/g;

/** Folds case, number, gender, hyphens, spaces, apostrophes, regional spelling and the names of Greek letters. */
function variantKey(language: Language): Keying {
  const foldLetters = (letters: string): string => {
    if (ACRONYM.test(letters)) return letters.replace(/s$/, '').toLowerCase();
    return language.foldWord(letters.toLowerCase()).replace(GREEK, (sign) => GREEK_NAMES[GREEK_LETTERS.indexOf(sign)]);
  };
  return (written) => {
    if (PLAIN.test(written)) return { text: language.foldWord(written.toLowerCase()), caseMatters: false };
    const plain = /[^ -&(-~]/.test(written)
      ? language.expandApostrophes(normalise(written).normalize('NFKC'))
      : written;
    return {
      // A mark after each number keeps `1-2` from `12`.
      text: plain
        .replace(/\p{L}+/gu, foldLetters)
        .replace(/\d+/g, '$&|')
        .replace(SEPARATOR, ''),
      caseMatters: ACRONYM.test(plain.replace(/-(?=.)/g, '')) || /^\p{Ll}\p{Lu}$/u.test(plain),
    };
  };
}

export function keyingOf(language: Language, preset?: 'paper'): Keying {
  return preset === 'paper' ? formKey : variantKey(language);
}
