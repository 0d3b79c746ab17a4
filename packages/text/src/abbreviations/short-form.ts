import type { Span } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import type { MarkedText } from './marked-text.js';

const MOST_TOKENS = 3;
const MOST_CHARACTERS = 20;

export const isAcronym = (form: string): boolean => /\p{Lu}.*[\p{Lu}\d]|.\p{Lu}/u.test(form);

/** The text of some tokens that could be an abbreviation, and not a number, a statistic or an ordinary phrase. */
export function shortFormAt(span: Span, tokens: MarkedText, language: Language): string | undefined {
  const count = span.end - span.start;
  if (count === 0 || count > MOST_TOKENS) return undefined;
  const text = tokens.join(span);
  if (text.length > MOST_CHARACTERS || !/^(?=[\p{L}\p{N}[])(?![\d.,-]+ |.*[=<>%±≤≥]).*?\p{L}/su.test(text))
    return undefined;
  const key = text.endsWith('.') ? text.slice(0, -1) : text;
  if (language.leadingAbbreviations.has(key) || language.linkingWords.has(key)) return undefined;
  if (isAcronym(tokens.form(span.start))) return text;
  const isShort = count === 1 ? !/\p{L}{9}/u.test(text) : /\p{Lu}/u.test(text) && !/\p{Ll}{5}/u.test(text);
  return isShort ? text : undefined;
}
