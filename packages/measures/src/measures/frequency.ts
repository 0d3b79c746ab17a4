import type { Measure } from '@bioterm/core';

export const frequency: Measure = {
  name: 'frequency',
  description: 'How often the term occurs',
  score: (term) => term.frequency,
};
