import type { Measure } from '@bioterm/core';

/** The later measure of Lossio-Ventura et al. */
export const lidfValue: Measure = {
  name: 'lidf-value',
  description: 'C-value, weighted by the tag pattern and inverse document frequency',
  expression: 'product(pattern-idf,c-value)',
};
