import { join } from './join.js';

const NUMBER = /[\d@]+(?:[.,·][\d@]+)*/g;

/** A word in lower case with each number as `0`. Some corpora write their numbers as `@`. */
export function plainWord(word: string): string {
  return /^[a-z]*$/.test(word) ? word : word.toLowerCase().replace(NUMBER, '0').replaceAll('’', "'");
}

/** The code of a stretch of text. Saved models depend on it. */
export function textCode(text: string, start = 0, end = text.length): number {
  let code = 1;
  for (let at = start; at < end; at++) code = join(code, text.charCodeAt(at));
  return code;
}

export function wordCode(word: string): number {
  return textCode(plainWord(word));
}
