import type { Feature } from '@bioterm/core';
import { join } from './codes/join.js';
import { wordCode } from './codes/word-code.js';

const OPENING_WORDS = 3;

export const opening: Feature = {
  name: 'opening',
  description: 'The first one, two and three words',
  extract(sentence, emit) {
    const codes = sentence.codes(wordCode);
    for (let at = 0, code = 0; at < Math.min(codes.length, OPENING_WORDS); at++) emit((code = join(code, codes[at])));
  },
};
