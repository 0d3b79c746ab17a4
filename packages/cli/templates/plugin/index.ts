import type { Plugin } from '@bioterm/core';

export default {
  name: 'plugin-name',
  measures: [
    {
      name: 'plugin-name',
      description: 'Favours long terms that many documents share',
      score: (term, corpus) => (term.wordCount * term.documentFrequency) / corpus.documentCount,
    },
  ],
  // A plugin may also list weightings, merges, combiners and features.
} satisfies Plugin;
