import { working, type Combiner } from '@bioterm/core';

const harmonicMean = (a: number, b: number): number => (a > 0 && b > 0 ? (2 * a * b) / (a + b) : 0);

/** Lossio-Ventura et al., eq. 2 and 3. Zero unless both measures favour the term. */
export const harmonic: Combiner = {
  name: 'harmonic',
  description: 'Harmonic mean of two measures',
  operands: 2,
  combine: ([left, right]) => left.map((a, term) => harmonicMean(a, right[term])),
  explain([left, right], term) {
    const [a, b] = [left[term], right[term]];
    return a > 0 && b > 0 ? working`2 · ${a} · ${b} / (${a} + ${b})` : 'zero, as not both are positive';
  },
};
