import { fold, unaccented } from '@bioterm/text/words';
import { allocate } from '../memory/allocate.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { spell, spellingOf } from './spelling.js';

const simplified = (text: string): string => unaccented(fold(text));

/** Per term: 1 if one of its forms contains the text, whatever the case and accents. */
export function searchTerms(counts: TermCounts, text: string): Uint8Array {
  const query = simplified(text).trim().replace(/\s+/g, ' ');
  const found = allocate(Uint8Array, counts.termCount);
  // A run of letters lies within one word, so the dictionary tells which few occurrences are worth spelling.
  const clue = (query.match(/\p{L}+|\p{N}+/gu) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
  for (const { segment, chosen } of counts.selection.parts) {
    const { words, tokenBounds, occurrenceBounds, starts, lengths } = segment;
    const entries = segment.entries.read();
    const hasClue = new Uint8Array(segment.spellingBounds.length - 1).map((_, entry) => {
      const spelling = spellingOf(segment, entry);
      return +simplified(spelling).includes(clue);
    });
    for (let sentence = 0; sentence < chosen.length; sentence++) {
      if (!chosen[sentence]) continue;
      for (let at = occurrenceBounds[sentence]; at < occurrenceBounds[sentence + 1]; at++) {
        const start = tokenBounds[sentence] + starts[at];
        const end = start + lengths[at];
        let token = start;
        while (token < end && !hasClue[words[token]]) token++;
        const term = token < end ? counts.indices[entries[at] + 1] - 1 : -1;
        if (term < 0 || found[term]) continue;
        found[term] = +(clue === query || simplified(spell(segment, start, end)).includes(query));
      }
    }
  }
  return found;
}
