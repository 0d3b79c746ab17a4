import type { Merge } from '@bioterm/core';
import { sum } from './sum.js';

export const average: Merge = {
  name: 'average',
  description: "The term's mean weight in the documents that hold it",
  merge: (weights) => sum.merge(weights) / weights.length,
};
