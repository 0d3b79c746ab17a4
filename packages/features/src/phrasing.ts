import type { Feature } from '@bioterm/core';
import { join } from './codes/join.js';
import { plainWord, textCode } from './codes/word-code.js';
import { onceForEach } from './once-for-each.js';

const COMMON_WORDS = 150;
/** Endings that show a verb's tense or an adverb, in English or French. */
const ENDING = /(?:ed|ing|ly|aient|ait|ent|ées?|és?|er|s)$/;

const skeletonCode = onceForEach((commonWords: string[]) => {
  const common = new Set(commonWords);
  return (word: string): number => {
    const plain = plainWord(word);
    return textCode(common.has(plain) ? plain : `-${ENDING.exec(plain.slice(-5))?.[0] ?? ''}`);
  };
});

/** `Rats were fed lard` and `Cells were grown overnight` share `-s were`: tense and voice, without a tagger's cost. */
export const phrasing: Feature<string[]> = {
  name: 'phrasing',
  description: 'Runs of three words, with all but the commonest reduced to their endings',
  fit(documents) {
    const counts = new Map<string, number>();
    for (const { sentences } of documents) {
      for (const word of new Set(sentences.flatMap(({ words }) => words.map(plainWord)))) {
        counts.set(word, (counts.get(word) ?? 0) + 1);
      }
    }
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, COMMON_WORDS);
    return commonest.map(([word]) => word);
  },
  extract(sentence, emit, commonWords) {
    const codes = sentence.codes(skeletonCode(commonWords));
    for (let at = 1; at < codes.length; at++) emit(join(join(at > 1 ? codes[at - 2] : 0, codes[at - 1]), codes[at]));
  },
};
