import type { Feature } from '@bioterm/core';
import { join } from './codes/join.js';
import { wordCode } from './codes/word-code.js';

const [FROM_START, FROM_END, ABSTRACT_LENGTH, SENTENCE_LENGTH] = [1, 2, 3, 4];

export const layout: Feature = {
  name: 'layout',
  description: 'The distance from each end of the abstract, and the lengths of the abstract and the sentence',
  extract(sentence, emit) {
    const count = sentence.document.sentences.length;
    emit(join(FROM_START, Math.min(sentence.index, 6)));
    emit(join(FROM_END, Math.min(count - sentence.index, 6)));
    emit(join(ABSTRACT_LENGTH, Math.min(count >> 1, 10)));
    emit(join(SENTENCE_LENGTH, Math.round(2 * Math.log2(1 + Math.min(sentence.codes(wordCode).length, 100)))));
  },
};
