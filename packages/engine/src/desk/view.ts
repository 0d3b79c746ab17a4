import type { Registry } from '@bioterm/core';
import { Scorer, TermRanking, VocabularyLinks } from '@bioterm/terms';
import type { Formula, TermCounts, VocabularyIndex } from '@bioterm/terms';
import { LRUCache } from 'lru-cache';
import type { Corpus } from '../corpora/corpus.js';
import type { TermQuery } from './term-query.js';

const KEPT_RANKINGS = 6;

/** One language of some documents in one scope, with what has been worked out about it. */
export class View {
  readonly scorer: Scorer;
  private readonly rankings = new LRUCache<string, TermRanking>({ max: KEPT_RANKINGS });
  private linked?: { vocabulary: VocabularyIndex; links: VocabularyLinks };

  constructor(
    readonly counts: TermCounts,
    registry: Registry,
    private readonly corpus?: Corpus,
  ) {
    this.scorer = new Scorer(counts, registry);
  }

  get links(): VocabularyLinks | undefined {
    const vocabulary = this.corpus?.vocabularyFor(this.counts);
    if (vocabulary && this.linked?.vocabulary !== vocabulary) {
      this.linked = { vocabulary, links: new VocabularyLinks(this.counts, vocabulary) };
    }
    return this.linked?.links;
  }

  ranking(formula: Formula, { source, search, only, minFrequency }: TermQuery): TermRanking {
    const key = JSON.stringify([source.state, formula.text, search, only, minFrequency]);
    const ranking =
      this.rankings.get(key) ??
      new TermRanking(this.counts, this.scorer.scores(formula), {
        ...{ search, only, minFrequency, links: this.links, verdicts: this.corpus?.verdictsIn(this.counts) },
        ...{ probability: true, relations: false },
      });
    this.rankings.set(key, ranking);
    return ranking;
  }
}
