import { working, type Measure } from '@bioterm/core';
import { signedG2 } from '../signed-g2.js';

/** One paper that repeats a word cannot raise it, and neither a fragment nor a general word gets far. */
export const keyTerms: Measure = {
  name: 'key-terms',
  description: 'The likely terms that set the text apart from another, by documents',
  needs: ['reference', 'contexts'],
  score: (term, corpus) =>
    term.probability *
    signedG2(
      term.documentFrequency,
      corpus.documentCount,
      term.referenceDocumentFrequency,
      corpus.referenceDocumentCount,
    ),
  explain: (term, corpus) =>
    working`probability ${term.probability} · G² of ${term.documentFrequency} in ${corpus.documentCount} documents against ${term.referenceDocumentFrequency} in ${corpus.referenceDocumentCount}`,
};
