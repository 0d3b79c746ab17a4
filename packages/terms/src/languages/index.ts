import { unknownName } from '@bioterm/core';
import { english } from './english.js';
import { french } from './french.js';
import type { Language } from './language.js';

const LANGUAGES = [english, french];

export function languageOf(code: string): Language {
  const language = LANGUAGES.find((known) => known.code === code);
  if (language) return language;
  const codes = LANGUAGES.map((known) => known.code);
  throw unknownName('language', code, codes);
}
