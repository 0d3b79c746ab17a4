import { working, type Combiner } from '@bioterm/core';

export const product: Combiner = {
  name: 'product',
  description: 'Product of measures',
  combine: (operands) => operands.reduce((left, right) => left.map((a, term) => a * right[term])),
  explain: (operands, term) => operands.map((scores) => working`${scores[term]}`).join(' · '),
};
