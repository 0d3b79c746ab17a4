import type { Term } from '@bioterm/core';
import { checkHeap } from '../memory/allocate.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { describeTerm, type Details } from './describe-term.js';
import { filterOf, type Filters } from './filters.js';
import { mapInTextOrder, termsAtOnce } from './in-text-order.js';
import { Ranking } from './ranking.js';

/** A reader may want only a glance, and the first terms have the most mentions. */
const FIRST_PAGE = 1000;

/** One language's ranked list. A term is spelled, linked and quoted only when it is asked for. */
export class TermRanking extends Ranking {
  constructor(
    counts: TermCounts,
    scores: Float64Array,
    private readonly options: Filters & Details = {},
  ) {
    super(counts, scores, filterOf(counts, options));
  }

  /** The terms at some places, from 0. */
  page(from: number, to: number): Term[] {
    checkHeap(0);
    return mapInTextOrder(this.slice(from, to), (term, at) => this.describe(term, from + at + 1));
  }

  /** The first terms, made as they are read. */
  *top(count = Infinity): Generator<Term> {
    const end = Math.min(count, this.size);
    for (let from = 0, to = FIRST_PAGE; from < end; from = to, to += termsAtOnce(this.counts))
      yield* this.page(from, Math.min(to, end));
  }

  /** The term with this id or full form, if the list has it. */
  find(idOrText: string): Term | undefined {
    const term = this.counts.find(idOrText);
    if (term === undefined) return undefined;
    const rank = this.rankOf(term);
    return rank === undefined ? undefined : this.describe(term, rank);
  }

  private describe(term: number, rank: number): Term {
    return describeTerm(this.counts, term, rank, this.scores[term], this.options);
  }
}
