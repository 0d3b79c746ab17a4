import type { Document } from '@bioterm/core';
import { readRecords } from '../../data.js';

export const LANGUAGES = ['en', 'fr'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Counts of abstracts, and single documents. Of a pair, the second is ten times the first. */
export const SIZES = [['1'], ['2000'], ['2600', '26000'], ['long-tenth', 'long']];

const CHARACTERS: Record<string, number | undefined> = { 'long-tenth': 400_000, long: 4_000_000 };

const SOURCES = {
  en: ['sections/unstructured.jsonl.gz'],
  fr: ['terms/corpora/medline-abstracts-fr.jsonl.gz', 'terms/corpora/case-reports-fr.jsonl.gz'],
};

/**
 * A smaller input is an even sample of a larger one. There are 5,752 French texts, so the largest French input repeats
 * them under other titles.
 */
export function documentsFor(data: string, language: Language, size: string): Document[] {
  const all = SOURCES[language].flatMap((file) => readRecords<Document>(data, file));
  const characters = CHARACTERS[size];
  if (characters) {
    const text = all.map((document) => document.text).join('\n\n');
    return [{ id: 'long', title: 'A long text', text: text.slice(0, characters), year: 2020 }];
  }
  const count = Number(size);
  return Array.from({ length: count }, (_, at) => {
    const { title, text, year = 2020 } = all[Math.floor((at * all.length) / count)];
    return { id: `d${at}`, title: `${title ?? text.split(/\s+/, 5).join(' ')} ${at}`, text, year };
  });
}
