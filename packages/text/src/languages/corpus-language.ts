import { BiotermError, type Document } from '@bioterm/core';
import { detectLanguage } from './detect-language.js';
import { LANGUAGE_CODES, languageOf } from './index.js';
import type { Language } from './language.js';

/** The language of a corpus: the one asked for, or else that of most of its text. */
export async function corpusLanguage(documents: readonly Document[], asked?: string): Promise<Language> {
  if (asked) return languageOf(asked);
  const lengths = new Map<string, number>();
  for (const document of documents) {
    const code = await detectLanguage(document);
    lengths.set(code, (lengths.get(code) ?? 0) + document.text.length);
  }
  const [code] = [...lengths].reduce((a, b) => (b[1] > a[1] ? b : a), [LANGUAGE_CODES[0], 0]);
  if (LANGUAGE_CODES.includes(code)) return languageOf(code);
  const choices = LANGUAGE_CODES.join(' or ');
  throw new BiotermError(
    'INPUT',
    `Most of the text is in "${code}". To treat it as ${choices} anyway, name that language.`,
  );
}
