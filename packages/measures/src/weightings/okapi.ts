import type { Weighting } from '@bioterm/core';

const K1 = 2;
const B = 0.75;

/** As in BioTex, but for the `1 +`: without it, the IDF of a one-topic corpus's very topic is negative. */
export const okapi: Weighting = {
  name: 'okapi',
  description: 'Okapi BM25',
  weigh({ documentFrequency }, document, corpus) {
    const idf = Math.log10(1 + (corpus.documentCount - documentFrequency + 0.5) / (documentFrequency + 0.5));
    const tf = document.count / document.highestCount;
    return (idf * tf * (K1 + 1)) / (tf + K1 * (1 - B + (B * document.termCount) / corpus.meanTermCount));
  },
};
