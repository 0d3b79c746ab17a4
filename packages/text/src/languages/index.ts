import { unknownName } from '@bioterm/core';
import { english } from './en/index.js';
import { french } from './fr/index.js';
import type { Language } from './language.js';

/** The first is the language of a text that gives no clue. */
export const LANGUAGES: readonly Language[] = [english, french];

export const LANGUAGE_CODES: readonly string[] = LANGUAGES.map(({ code }) => code);

export function languageOf(code: string): Language {
  const language = LANGUAGES[LANGUAGE_CODES.indexOf(code)];
  if (!language) throw unknownName('language', code, LANGUAGE_CODES);
  return language;
}
