import { working, type Measure } from '@bioterm/core';

/** The observed IDF, less the one that a Poisson process of the same frequency would give. */
export const residualIdf: Measure = {
  name: 'residual-idf',
  description: 'Terms that gather in few documents',
  score: (term, { documentCount }) =>
    Math.log2(documentCount / term.documentFrequency) + Math.log2(-Math.expm1(-term.frequency / documentCount)),
  explain: ({ frequency, documentFrequency }, { documentCount }) =>
    working`log2(${documentCount} / ${documentFrequency}) + log2(1 − e^(−${frequency} / ${documentCount}))`,
};
