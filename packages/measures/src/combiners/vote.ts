import { firstAbove, type Combiner } from '@bioterm/core';

export const vote: Combiner = {
  name: 'vote',
  description: 'Sum of 1/rank over several measures',
  combine(operands) {
    const votes = new Float64Array(operands[0].length);
    for (const scores of operands) {
      const ascending = scores.toSorted();
      // Tied terms share the rank after all those that score higher.
      scores.forEach((score, term) => (votes[term] += 1 / (1 + scores.length - firstAbove(ascending, score))));
    }
    return votes;
  },
  explain: (operands, term) =>
    operands.map((scores) => `1/${1 + scores.filter((score) => score > scores[term]).length}`).join(' + '),
};
