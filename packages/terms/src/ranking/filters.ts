import { BiotermError, type Term } from '@bioterm/core';
import { searchTerms } from '../evidence/search.js';
import type { TermCounts } from '../statistics/term-counts.js';
import type { VocabularyLinks } from '../vocabulary/vocabulary-links.js';

/** These only filter a list: they change no score. */
export interface Filters {
  minFrequency?: number;
  minDocuments?: number;
  /** `known` includes the variants of known terms. Rejected terms are listed only under `rejected` and `all`. */
  only?: 'new' | 'known' | 'accepted' | 'rejected' | 'all';
  links?: VocabularyLinks;
  /** A curator's, by the number that a term has in its counts. */
  verdicts?: ReadonlyMap<number, NonNullable<Term['decision']>>;
  /** Text that one of a term's forms must contain. */
  search?: string;
}

export function checkOnly(only: Filters['only'], has: { vocabulary: boolean; verdicts: boolean }): void {
  if ((only === 'new' || only === 'known') && !has.vocabulary) {
    throw new BiotermError('USAGE', `To list only ${only} terms, give a vocabulary with --vocabulary.`);
  }
  if ((only === 'accepted' || only === 'rejected') && !has.verdicts) {
    throw new BiotermError('USAGE', `Only a stored corpus has ${only} terms. Name one with --corpus.`);
  }
}

export function filterOf(counts: TermCounts, filters: Filters): (term: number) => boolean {
  const { minFrequency = 1, minDocuments = 1, only, links, search, verdicts } = filters;
  checkOnly(only, { vocabulary: links !== undefined, verdicts: verdicts !== undefined });
  const found = search ? searchTerms(counts, search) : undefined;
  const hasStatus = (term: number): boolean => {
    const verdict = verdicts?.size ? verdicts.get(term) : undefined;
    if (only === 'accepted' || only === 'rejected') return verdict === only;
    return only === 'all' || (verdict !== 'rejected' && (!only || links?.has(term) === (only === 'known')));
  };
  return (term) =>
    (minFrequency <= 1 || counts.frequencyOf(term) >= minFrequency) &&
    (minDocuments <= 1 || counts.term(term).documentFrequency >= minDocuments) &&
    (!found || found[term] === 1) &&
    hasStatus(term);
}
