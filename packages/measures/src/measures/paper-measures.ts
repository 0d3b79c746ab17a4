import type { Measure } from '@bioterm/core';

/** Lossio-Ventura et al., section 3. With the two weightings and three merges, these make the paper's 19 lists. */
export const paperMeasures: Measure[] = [
  { name: 'c-value', description: 'Frequency, less that of the terms around it', expression: 'nested(frequency)' },
  { name: 'f-ocapi', description: 'Harmonic mean of Okapi and C-value', expression: 'harmonic(okapi,c-value)' },
  { name: 'f-tfidf-c', description: 'Harmonic mean of TF-IDF and C-value', expression: 'harmonic(tfidf,c-value)' },
  { name: 'c-okapi', description: 'C-value with Okapi in place of frequency', expression: 'nested(okapi)' },
  { name: 'c-tfidf', description: 'C-value with TF-IDF in place of frequency', expression: 'nested(tfidf)' },
];
