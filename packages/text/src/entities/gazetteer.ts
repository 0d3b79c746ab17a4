import { WordTable } from '../attributes/word-table.js';
import { hashText, mix } from '../hash.js';
import { HashedTable } from '../lexicon/hashed-table.js';
import { shippedModel } from '../shipped-model.js';
import { fold } from '../tokens/fold.js';
import type { Words } from '../tokens/words.js';

/** By the hash of a name's words: the class that each source gives it, or 0. */
export type Gazetteer = HashedTable<readonly number[]>;

/** Vocabularies, and labelled abstracts. */
const GAZETTEER_SOURCES = 2;
/** In words. */
const LONGEST_NAME = 5;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;

export const loadGazetteer = shippedModel('gazetteer.bin', (bytes): Gazetteer => new HashedTable(bytes));

/** Names match whatever their case and punctuation. */
export const nameKey = (name: string): string => (fold(name).match(WORD) ?? []).join(' ');

/** Takes classes by `nameKey`, one map a source. */
export function encodeGazetteer(sources: readonly ReadonlyMap<string, number>[]): Uint8Array {
  const names = [...new Set(sources.flatMap((source) => [...source.keys()]))];
  return HashedTable.encode(
    names
      .filter((name) => name.split(' ').length <= LONGEST_NAME)
      .map((name) => [
        name.split(' ').reduce((hash, word) => mix(hash, hashText(word)), 1),
        sources.map((source) => source.get(name) ?? 0),
      ]),
  );
}

/** In place of a hash, for a sign within a name. Other signs have 0. */
const BRIDGE = 1;
const table = new WordTable(1);

function describe(form: string, row: Int32Array): void {
  row[0] = form.search(WORD) === 0 ? hashText(fold(form)) : /^[-‐‑–'’]$/.test(form) ? BRIDGE : 0;
}

/** For each source and piece: the class of the longest name that covers it, and the piece's place in that name. */
export function matchNames(input: Words, gazetteer: Gazetteer): Int32Array[] {
  const { bounds, words } = input;
  const hashes = table.rowsOf(input, describe);
  const columns = Array.from({ length: GAZETTEER_SOURCES }, () => new Int32Array(words.length));
  const lengths = columns.map(() => new Uint8Array(words.length));
  for (let sentence = 0; sentence + 1 < bounds.length; sentence++) {
    for (let start = bounds[sentence], end = bounds[sentence + 1]; start < end; start++) {
      if (hashes[words[start]] === 0 || hashes[words[start]] === BRIDGE) continue;
      for (let last = start, hash = 1, size = 1; last < end && size <= LONGEST_NAME; last++) {
        if (hashes[words[last]] === BRIDGE && hashes[words[last - 1]] !== BRIDGE) continue;
        if (hashes[words[last]] === 0) break;
        const classes = gazetteer.get((hash = mix(hash, hashes[words[last]])));
        for (let source = 0; classes && source < GAZETTEER_SOURCES; source++) {
          for (let piece = start; classes[source] && piece <= last; piece++) {
            if (lengths[source][piece] >= size) continue;
            lengths[source][piece] = size;
            columns[source][piece] = 4 * classes[source] + (piece === start ? 1 : 0) + (piece === last ? 2 : 0);
          }
        }
        size++;
      }
    }
  }
  return columns;
}
