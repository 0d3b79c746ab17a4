import type { Feature } from '@bioterm/core';
import { stemCode } from './codes/stem-code.js';

export const stems: Feature = {
  name: 'stems',
  description: 'The first five letters of each long word',
  extract(sentence, emit) {
    const codes = sentence.codes(stemCode);
    for (let at = 0; at < codes.length; at++) if (codes[at] !== 0) emit(codes[at]);
  },
};
