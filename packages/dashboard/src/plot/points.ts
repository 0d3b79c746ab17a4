import type { ResultOf } from 'gql.tada';
import { graphql } from '../api/graphql.js';
import { PARTS, type Section } from '../view/sections.js';

export const TERM_RATES = graphql(`
  query TermRates(
    $corpus: String!
    $whole: ScopeInput
    $findings: ScopeInput
    $background: ScopeInput
    $multiWord: Boolean
    $first: Int
  ) {
    corpus(name: $corpus) {
      findings: terms(scope: $findings, first: 0, measure: { name: "frequency" }) {
        tokenCount
      }
      background: terms(scope: $background, first: 0, measure: { name: "frequency" }) {
        tokenCount
      }
      terms(scope: $whole, multiWord: $multiWord, first: $first) {
        nodes {
          id
          term
          countsBySection {
            section
            frequency
          }
        }
      }
    }
  }
`);

interface Side {
  mentions: number;
  /** Per 10,000 words of that side. */
  rate: number;
}

export interface Point {
  id: string;
  term: string;
  findings: Side;
  background: Side;
  /** How far the mentions in findings lie from what the sides' sizes predict, in binomial standard deviations. */
  lean: number;
}

/** The terms that occur on either side, from the most typical of findings to the most typical of background. */
export function pointsOf(corpus: NonNullable<ResultOf<typeof TERM_RATES>['corpus']>): Point[] {
  const [findingWords, backgroundWords] = [corpus.findings.tokenCount, corpus.background.tokenCount];
  if (findingWords === 0 || backgroundWords === 0) return [];
  const share = findingWords / (findingWords + backgroundWords);
  return corpus.terms.nodes
    .flatMap(({ id, term, countsBySection }) => {
      const side = (sections: Section[], words: number): Side => {
        const counts = countsBySection.filter(({ section }) => sections.includes(section));
        const mentions = counts.reduce((sum, { frequency }) => sum + frequency, 0);
        return { mentions, rate: (10_000 * mentions) / words };
      };
      const findings = side(PARTS.findings.sections, findingWords);
      const background = side(PARTS.introduction.sections, backgroundWords);
      const all = findings.mentions + background.mentions;
      const lean = (findings.mentions - all * share) / Math.sqrt(all * share * (1 - share));
      return all > 0 ? [{ id, term, findings, background, lean }] : [];
    })
    .sort((a, b) => b.lean - a.lean);
}
