import { textCode } from './word-code.js';

const STEM_LENGTH = 5;

/** The code of a word's first letters without accents, which English and French often share. 0 for a short word. */
export function stemCode(word: string): number {
  if (word.length < STEM_LENGTH || word.charCodeAt(0) < 0x41) return 0;
  const lower = word.toLowerCase();
  return textCode(/[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower, 0, STEM_LENGTH);
}
