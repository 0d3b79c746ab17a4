import type { Feature } from '@bioterm/core';
import { wordCode } from './codes/word-code.js';

export const words: Feature = {
  name: 'words',
  description: 'Each word, in lower case and with numbers alike',
  extract(sentence, emit) {
    const codes = sentence.codes(wordCode);
    for (let at = 0; at < codes.length; at++) emit(codes[at]);
  },
};
