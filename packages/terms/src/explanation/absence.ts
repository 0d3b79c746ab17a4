import { TAGS } from '@bioterm/core';
import { BARRED, BOILERPLATE, INDEX } from '../candidates/codes.js';
import { Describer } from '../candidates/words.js';
import { spell, spellingOf } from '../evidence/spelling.js';
import { Fingerprint } from '../keys/fingerprint.js';
import { documentOf, type Mention } from '../statistics/postings.js';
import type { Selection } from '../statistics/term-index.js';

/** Why a phrase is in no list. Of several reasons, the later here is the nearer miss. */
export const REASONS = [
  'not-in-text',
  'boilerplate',
  'outside-scope',
  'no-pattern',
  'stop-word',
  'one-word',
  'filtered',
] as const;

export interface Absence {
  reason: (typeof REASONS)[number];
  message: string;
}

type Sighting = Omit<Mention, 'occurrence'> & { isChosen: boolean };

/** Why a phrase is no candidate in a selection. */
export function absenceOf(phrase: string, selection: Selection): Absence {
  const sightings = findPhrase(phrase, selection);
  const counted = sightings.filter(({ isChosen }) => isChosen);
  const occurs = ({ length }: Sighting[]): string => `It occurs ${length === 1 ? 'once' : `${length} times`}`;
  if (sightings.length === 0) {
    return { reason: 'not-in-text', message: 'It does not occur within any sentence, in any of its spellings.' };
  }
  if (sightings.every(({ segment, sentence }) => segment.traits[sentence] & BOILERPLATE)) {
    const message = `${occurs(sightings)}, only in copyright, funding or registration lines, which are left out.`;
    return { reason: 'boilerplate', message };
  }
  if (counted.length === 0) {
    return { reason: 'outside-scope', message: `${occurs(sightings)}, only outside the chosen sections or years.` };
  }

  const [{ segment, start, end }] = counted;
  const where = `${occurs(counted)}, as in document ${segment.ids[documentOf(counted[0])]}`;
  const { high, low } = Fingerprint.of(selection.keying(phrase));
  if (counted.some((sighting) => isCandidate(sighting, selection.table.find(high, low)))) {
    return { reason: 'one-word', message: `${where}, but it is one word, and only multi-word terms were asked for.` };
  }
  const words = Array.from(segment.words.subarray(start, end), (entry) => spellingOf(segment, entry));
  const kinds = words.map((word) => Describer.of(selection.language).describe(word).nature.kind);
  const barred = words.find((_, at) => kinds[at] >= BARRED || (kinds[at] === INDEX && words.length === 1));
  if (barred && !selection.preset) {
    return { reason: 'stop-word', message: `${where}, but "${barred}" is a stop word, a number or a sign.` };
  }
  const tags = Array.from(segment.tags.subarray(start, end), (tag) => TAGS[tag]).join(' ');
  const advice = 'A file of your own for --patterns can allow it.';
  const message = `${where}, but "${spell(segment, start, end)}" is tagged ${tags}, which is no term pattern. ${advice}`;
  return { reason: 'no-pattern', message };
}

function isCandidate({ segment, sentence }: Sighting, entry: number): boolean {
  const { entries, occurrenceBounds } = segment;
  return entries.read(occurrenceBounds[sentence], occurrenceBounds[sentence + 1]).includes(entry);
}

/** Every run of tokens with the phrase's key, whether it is a candidate or not. */
function findPhrase(phrase: string, { parts, keying }: Selection): Sighting[] {
  const { high, low } = Fingerprint.of(keying(phrase));
  const longest = 1 + (phrase.match(/[\p{L}\p{N}]+|[^\s\p{L}\p{N}]/gu)?.length ?? 0);
  const fingerprint = new Fingerprint();
  const sightings: Sighting[] = [];
  for (const { segment, chosen } of parts) {
    const { tokenBounds, words, documents, dropped } = segment;
    const rows = segment.rows.read();
    for (let sentence = 0; sentence < chosen.length; sentence++) {
      for (let start = tokenBounds[sentence]; start < tokenBounds[sentence + 1]; start++) {
        for (let end = start + 1; end <= Math.min(start + longest, tokenBounds[sentence + 1]); end++) {
          fingerprint.ofSpan(rows, words, start, end);
          if (fingerprint.high !== high || fingerprint.low !== low) continue;
          if (dropped.has(documents[documentOf({ segment, sentence })])) break;
          sightings.push({ segment, sentence, start, end, isChosen: chosen[sentence] === 1 });
          break;
        }
      }
    }
  }
  return sightings;
}
