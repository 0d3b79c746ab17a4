import { fold } from '@bioterm/text/words';
import type { Key } from '../keys/key-of.js';
import type { Language } from '../languages/language.js';
import { BARRED, BRACKET, CONTENT, INDEX, JOINER, PERCENT } from './codes.js';

/** How a word is cased. */
const UNCASED = 0;
export const LOWER = 1;
export const CAPITALISED = 2;
export const UPPER = 3;
const MIXED = 4;

/** Longer words count as this long. */
export const LONG_WORD = 7;

/** All that the rules for candidates ask of a written word. A few hundred natures cover all words. */
export interface Nature {
  /** Its index in `NATURES`. */
  number: number;
  kind: number;
  casing: number;
  length: number;
  caseMatters: boolean;
  hasApostrophe: boolean;
  hasDigit: boolean;
  /** It begins with a digit or a sign. */
  isNumeric: boolean;
  isLink: boolean;
}

/** Those met so far. */
export const NATURES: Nature[] = [];
const byCode = new Map<number, Nature>();

const LOWER_CASE = /^[a-z][a-z-]{0,60}[a-z]$/;
const NOT_A_WORD = /^[^\p{L}\p{N}]*$|^[^\p{L}\p{N}([]|[=<>%@©®]|:\/\/|^www\.|^\d+[.,]\d+\p{L}*$|^.{80}/u;
const NUMBER_OR_LETTER = /^(?:\d{1,3}|\p{L}\.?|[IVX]{2,4})$/u;

export function natureOf(text: string, key: Key, language: Language): Nature {
  const isPlain = LOWER_CASE.test(text);
  const folded = isPlain ? text : fold(text);
  const isStopWord = !key.caseMatters && language.stopWords.has(folded);
  const kind = isPlain && !isStopWord ? CONTENT : kindOf(text, key, isStopWord);
  const casing = isPlain ? LOWER : casingOf(text);
  const length = Math.min(text.length, LONG_WORD);
  const { caseMatters } = key;
  const hasApostrophe = kind === JOINER && /['’]/.test(text);
  const hasDigit = !isPlain && /\d/.test(text);
  const isNumeric = kind === INDEX && text <= '999';
  const isLink = language.linkWords.has(folded);

  const bits = +caseMatters + 2 * +hasApostrophe + 4 * +hasDigit + 8 * +isNumeric + 16 * +isLink;
  const code = kind + 8 * casing + 64 * length + 512 * bits;
  let nature = byCode.get(code);
  if (!nature) {
    nature = { number: NATURES.length, kind, casing, length, caseMatters, hasApostrophe, hasDigit, isNumeric, isLink };
    byCode.set(code, nature);
    NATURES.push(nature);
  }
  return nature;
}

function kindOf(text: string, key: Key, isStopWord: boolean): number {
  if (text === '(') return BRACKET;
  if (text === '%') return PERCENT;
  if (key.text === '') return JOINER;
  if (NUMBER_OR_LETTER.test(text)) return INDEX;
  return isStopWord || NOT_A_WORD.test(text) || !/\p{L}/u.test(text) ? BARRED : CONTENT;
}

function casingOf(text: string): number {
  const lower = text.toLowerCase();
  const upper = text.toUpperCase();
  if (text === lower) return text === upper ? UNCASED : LOWER;
  if (text === upper) return UPPER;
  return /^\p{Lu}\p{Ll}+(?:[-'’]\p{L}\p{Ll}*)*['’]?$/u.test(text) ? CAPITALISED : MIXED;
}
