import { mix } from '../hash.js';

const UPPER = 65;
const LOWER = 97;
const DIGIT = 48;

function classOf(code: number): number {
  if (code >= 97 && code <= 122) return LOWER;
  if (code >= 65 && code <= 90) return UPPER;
  if (code >= 48 && code <= 57) return DIGIT;
  if (code < 128) return code;
  const character = String.fromCharCode(code);
  return /\p{Lu}/u.test(character) ? UPPER : /[\p{L}\p{M}]/u.test(character) ? LOWER : code;
}

/** The hash of a word's kinds of character, each run cut to `longestRun`: `IL-12` is `A-0` at 1, `AA-00` at 2. */
export function wordShape(form: string, longestRun: number): number {
  let hash = longestRun;
  for (let index = 0, previous = -1, run = 0; index < form.length; index++) {
    const kind = classOf(form.charCodeAt(index));
    run = kind === previous ? run + 1 : 1;
    if (run <= longestRun) hash = mix(hash, kind);
    previous = kind;
  }
  return hash;
}
