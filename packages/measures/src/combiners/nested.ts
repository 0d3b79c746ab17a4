import { working, type Combiner, type CorpusStatistics } from '@bioterm/core';

/** Lossio-Ventura et al., eq. 1, over any measure: log2(|a| + 1) · (m(a) − mean of m over the terms that contain a). */
export const nested: Combiner = {
  name: 'nested',
  description: "C-value's discount for being part of longer terms, applied to any measure",
  operands: 1,
  combine([scores], corpus) {
    const sums = sumOverContainers(scores, corpus);
    const discounted = new Float64Array(scores.length);
    for (let index = 0; index < scores.length; index++) {
      const { wordCount, containerCount } = corpus.term(index);
      discounted[index] = Math.log2(wordCount + 1) * (scores[index] - (containerCount && sums[index] / containerCount));
    }
    return discounted;
  },
  explain([scores], index, corpus) {
    const { wordCount, containerCount } = corpus.term(index);
    const sum = sumOverContainers(scores, corpus)[index];
    const discount = containerCount ? working` − ${sum} / ${containerCount} longer candidates` : '';
    return working`log2(${wordCount} + 1) · (${scores[index]}${discount})`;
  },
};

/**
 * Terms are numbered as documents arrive, and a rounded sum depends on its order. So each score is split into two
 * multiples of fixed powers of two, coarse enough that up to 2²⁶ of them add up exactly.
 */
function sumOverContainers(scores: Float64Array, corpus: CorpusStatistics): Float64Array {
  let largest = 2 ** -900;
  for (let term = 0; term < scores.length; term++) largest = Math.max(largest, Math.abs(scores[term]));
  // Adding such a constant and taking it away again rounds to a multiple of its last bit.
  const coarseRounder = 1.5 * 2 ** (Math.ceil(Math.log2(largest)) + 52 - 27);
  const fineRounder = coarseRounder * 2 ** -27;
  const halves = new Float64Array(2 * scores.length);
  corpus.forEachNesting((part, container) => {
    const coarse = scores[container] + coarseRounder - coarseRounder;
    halves[2 * part] += coarse;
    halves[2 * part + 1] += scores[container] - coarse + fineRounder - fineRounder;
  });
  for (let term = 0; term < scores.length; term++) halves[term] = halves[2 * term] + halves[2 * term + 1];
  return halves.subarray(0, scores.length);
}
