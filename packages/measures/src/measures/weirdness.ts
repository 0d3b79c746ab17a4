import { working, type Measure } from '@bioterm/core';

/** Added to the general frequency, so that words which general language lacks still rank by their frequency here. */
const SMOOTHING = 1e-7;

export const weirdness: Measure = {
  name: 'weirdness',
  description: 'Relative frequency here over that in general language',
  needs: ['contexts'],
  score: (term, corpus) => term.frequency / corpus.tokenCount / (term.generalFrequency + SMOOTHING),
  explain: (term, corpus) =>
    working`(${term.frequency} / ${corpus.tokenCount} tokens) / (${term.generalFrequency} in general + ${SMOOTHING})`,
};
