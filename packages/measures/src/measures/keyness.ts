import { working, type Measure } from '@bioterm/core';
import { signedG2 } from '../signed-g2.js';

export const keyness: Measure = {
  name: 'keyness',
  description: 'What sets the text apart from another, by occurrences',
  needs: ['reference'],
  score: (term, corpus) =>
    signedG2(term.frequency, corpus.tokenCount, term.referenceFrequency, corpus.referenceTokenCount),
  explain: ({ frequency, referenceFrequency }, { tokenCount, referenceTokenCount }) =>
    working`G² of ${frequency} in ${tokenCount} tokens against ${referenceFrequency} in ${referenceTokenCount}`,
};
