import { working, type Measure } from '@bioterm/core';

export const comboBasic: Measure = {
  name: 'combo-basic',
  description: 'Long, frequent terms that other terms are built on',
  score: (term) => term.wordCount * Math.log(term.frequency) + 0.75 * term.containerCount + 0.1 * term.partCount,
  explain: ({ wordCount, frequency, containerCount, partCount }) =>
    working`${wordCount} words · ln ${frequency} + 0.75 · ${containerCount} around it + 0.1 · ${partCount} inside it`,
};
