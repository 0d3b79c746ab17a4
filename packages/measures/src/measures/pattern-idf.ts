import { working, type Measure } from '@bioterm/core';

export const patternIdf: Measure = {
  name: 'pattern-idf',
  description: "The tag pattern's share of the vocabulary, times inverse document frequency",
  score: (term, corpus) => term.patternShare * Math.log10(corpus.documentCount / term.documentFrequency),
  explain: (term, corpus) => working`${term.patternShare} · log10(${corpus.documentCount} / ${term.documentFrequency})`,
};
