import { hashText } from '../hash.js';
import { shippedModel } from '../shipped-model.js';
import { HashedTable } from './hashed-table.js';

/** How a word is mostly written in the middle of a sentence. */
export const UsualCase = { lower: 0, capitalised: 1, upper: 2 } as const;

/** What dictionaries and plain text say of a word. */
export type LexiconEntry = readonly [
  /** One bit for each word class that a dictionary allows. */
  classes: number,
  usualCase: number,
  /** Words that keep the same company share a cluster, numbered from 1. */
  coarseCluster: number,
  fineCluster: number,
];

/** Entries by the `hashText` of a folded word. */
export type Lexicon = HashedTable<LexiconEntry>;

export const loadLexicon = shippedModel('lexicon.bin', (bytes): Lexicon => new HashedTable(bytes));

export function encodeLexicon(entries: ReadonlyMap<string, LexiconEntry>): Uint8Array {
  return HashedTable.encode(Array.from(entries, ([key, entry]) => [hashText(key), entry]));
}
