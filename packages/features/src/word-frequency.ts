import type { CueWord, Feature } from '@bioterm/core';
import { onceForEach } from './once-for-each.js';

const LEAST_RATIO = 0.8;
const LEAST_OCCURRENCES = 100;
/** A corpus of under a million words has its floor lowered in proportion, down to this. */
const LOWEST_FLOOR = 5;
const WORDS_FOR_FULL_FLOOR = 1_000_000;

const cueTest = onceForEach((cues: CueWord[]) => {
  const words = new Set(cues.map(({ word }) => word));
  return (word: string): number => +words.has(word.toLowerCase());
});

/** Lin et al.'s WF. A cue word has over 80% of its occurrences in the result section. */
export const wordFrequency: Feature<CueWord[]> = {
  name: 'word-frequency',
  description: 'Whether the sentence holds a word that mostly occurs in results',
  fit(documents, { excludedWords = [] }) {
    const counts = new Map<string, CueWord>();
    let total = 0;
    for (const { sentences, inResults } of documents) {
      for (const { words, index } of sentences.filter(({ index }) => inResults[index] !== undefined)) {
        total += words.length;
        for (const word of words.map((written) => written.toLowerCase())) {
          const count = counts.get(word) ?? { word, inResults: 0, occurrences: 0 };
          if (count.occurrences++ === 0) counts.set(word, count);
          if (inResults[index]) count.inResults++;
        }
      }
    }
    for (const word of excludedWords) counts.delete(word.toLowerCase());
    const floor = Math.max(LOWEST_FLOOR, LEAST_OCCURRENCES * Math.min(1, total / WORDS_FOR_FULL_FLOOR));
    const ratio = ({ inResults, occurrences }: CueWord): number => inResults / occurrences;
    return [...counts.values()]
      .filter((count) => count.occurrences >= floor && ratio(count) > LEAST_RATIO)
      .sort((a, b) => ratio(b) - ratio(a) || b.occurrences - a.occurrences);
  },
  extract: (sentence, emit, cues) => sentence.codes(cueTest(cues)).includes(1) && emit('cue'),
};
