import {
  working,
  type CorpusStatistics,
  type Measure,
  type Plugin,
  type TermStatistics,
  type Weighting,
} from '@bioterm/core';

/** Added to a corpus's size, so that a word of one abstract does not seem to be thousands of times commoner than usual. */
const PRIOR_TOKENS = 2_000;
/** A term begins to be the corpus's own at this many times its usual frequency, and wholly is at the second. */
const [LEAST_EXCESS, FULL_EXCESS] = [2, 30];

const within = (value: number): number => Math.max(0, Math.min(value, 1));

/** How much the corpus is about a term: log2 of its uses as a noun phrase, as far as they exceed what any text has. */
function prominenceOf(term: TermStatistics, corpus: CorpusStatistics): number {
  const { frequency, documentFrequency } = term;
  if (frequency === 1) return 0;
  const uses = term.contexts.wholePhrase ** 0.75 * documentFrequency ** 0.25;
  const excess = (frequency - 1) / (corpus.tokenCount + PRIOR_TOKENS) / term.usualFrequency;
  // In a corpus as broad as the literature nothing is in excess, and its specialist words are its main terms.
  const rarity = 0.6 * within(-4.6 - Math.log10(term.generalFrequency));
  const ownership = within(Math.log(excess / LEAST_EXCESS) / Math.log(FULL_EXCESS / LEAST_EXCESS));
  return uses > 1 ? Math.log2(uses) * Math.max(ownership, rarity) : 0;
}

/** An adjective, or a word that occurs only inside longer terms, yields to an equally likely noun phrase. */
const standingOf = (term: TermStatistics): number => (term.contexts.wholePhrase > 0 ? 1 : 0.9);

const termhood: Measure = {
  name: 'termhood',
  description: "A learned ranker: real terms first, and among them the corpus's main ones",
  needs: ['contexts'],
  score(term, corpus) {
    const { probability } = term;
    const base = standingOf(term) * probability;
    const prominence = prominenceOf(term, corpus);
    return prominence > 0 ? base + 0.4 * probability ** 0.7 * prominence : base;
  },
  ceiling: (frequency) => 1 + 0.4 * Math.log2(frequency),
  explain: (term, corpus) =>
    working`${standingOf(term)} · p + 0.4 · p^0.7 · prominence, with probability p = ${term.probability} and prominence = ${prominenceOf(term, corpus)}`,
};

const salience: Weighting = {
  name: 'salience',
  description: "TF-IDF times the probability of being a term: a document's keywords",
  needs: ['contexts'],
  weigh: (term, document, corpus) =>
    term.probability *
    (term.contexts.wholePhrase > 0 ? 1 : 0.5) *
    Math.log2(1 + document.count) *
    Math.log2(2 + corpus.documentCount / term.documentFrequency),
};

export default { name: '@bioterm/terms', measures: [termhood], weightings: [salience] } satisfies Plugin;
