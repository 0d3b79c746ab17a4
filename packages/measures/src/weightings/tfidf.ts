import type { Weighting } from '@bioterm/core';

/** As in BioTex, the program of Lossio-Ventura et al. The 0.1 keeps a term of every document above zero. */
export const tfidf: Weighting = {
  name: 'tfidf',
  description: 'Frequency in a document, times inverse document frequency',
  weigh: (term, document, corpus) =>
    (document.count / document.highestCount) * Math.log10(corpus.documentCount / term.documentFrequency + 0.1),
};
