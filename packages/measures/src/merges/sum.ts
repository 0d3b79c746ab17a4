import type { Merge } from '@bioterm/core';

export const sum: Merge = {
  name: 'sum',
  description: "The sum of the term's weights",
  merge(weights) {
    let total = 0;
    for (let at = 0; at < weights.length; at++) total += weights[at];
    return total;
  },
};
