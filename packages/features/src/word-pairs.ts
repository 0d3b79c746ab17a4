import type { Feature } from '@bioterm/core';
import { join } from './codes/join.js';
import { wordCode } from './codes/word-code.js';

export const wordPairs: Feature = {
  name: 'word-pairs',
  description: 'Each two words in a row',
  extract(sentence, emit) {
    const codes = sentence.codes(wordCode);
    for (let at = 1; at < codes.length; at++) emit(join(codes[at - 1], codes[at]));
  },
};
