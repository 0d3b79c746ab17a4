import { hashText, loadLexicon, mix, unaccented, type HashedTable, type Lexicon } from '@bioterm/text/words';
import { shippedTable } from '../models.js';

/** What the shipped tables know of words and phrases. They hold hashes and small integers, and no text. */
export interface Knowledge {
  /** By `hashText` of a word's key: its frequency in general language, in quarters of the Zipf scale. */
  general: HashedTable<number>;
  /** By `wordHash` or `stemHash`: the word's facts, one base-36 digit each, in the order of `FACTS`. */
  words: HashedTable<string>;
  /** By the sum of its content words' `stemHash`: where a phrase was seen. A sum matches in any word order. */
  phrases: HashedTable<number>;
  /** The tagger's lexicon, for its word classes and clusters. */
  lexicon: Lexicon;
}

export const FACTS = ['frequency', 'burstiness', 'titleShare', 'labels', 'role', 'mentionShare', 'group'] as const;

const [general, words, phrases] = [
  shippedTable<number>('general-words.bin'),
  shippedTable<string>('words.bin'),
  shippedTable<number>('phrases.bin'),
];

export async function loadKnowledge(language: string): Promise<Knowledge> {
  const tables = await Promise.all([
    general(language),
    words('biomedical'),
    phrases('biomedical'),
    loadLexicon(language),
  ]);
  return { general: tables[0], words: tables[1], phrases: tables[2], lexicon: tables[3] };
}

export const wordHash = (language: string, key: string): number => mix(hashText(language), hashText(key));

const STEM_LETTERS = 7;
const SPELLINGS: Record<string, string> = { ph: 'f', th: 't', ch: 'c', qu: 'c', k: 'c', y: 'i', z: 's', ou: 'o' };

/** Mostly the same for an English word and its French cognate, so that French draws on English vocabularies. */
export function stemHash(key: string): number {
  const stem = unaccented(key)
    .replace(/(?<=....)(?:aire|ary|ar|al|el|eux|ous|if|ive|ique|ical|ic|itis|ite|osis|ose|ia|ie|y|um|us|a|e|ed)$/, '')
    .replace(/[ptc]h|qu|ou|[kyz]|(.)(?=\1)/g, (letters, doubled) => (doubled ? '' : SPELLINGS[letters]));
  return hashText(stem, 0, STEM_LETTERS);
}
