import type { Document, MeasureExpression, Scope, Term } from '@bioterm/core';
import type { TermOptions } from '../terms/options.js';

/** `state` changes whenever anything does that a ranking depends on. */
export type TermSource = { state: string; language?: string } & ({ corpus: string } | GivenDocuments);

/** Documents that come with the query. */
export interface GivenDocuments extends Pick<TermOptions, 'language' | 'preset' | 'patterns'> {
  documents: Document[];
}

/** What decides the scores. */
export interface Scoring {
  measure?: MeasureExpression;
  scope?: Scope;
  against?: Scope;
  multiWord?: boolean;
}

/** A ranked list, as plain data. */
export interface TermQuery extends Scoring, Pick<TermOptions, 'minFrequency' | 'only'> {
  source: TermSource;
  /** Text that one of a term's forms must contain. */
  search?: string;
}

/** A place in a list: just after the term with this id, which was the last of `offset` terms. */
export interface TermCursor {
  offset: number;
  id: string;
}

export interface TermPage {
  measure: string;
  documentCount: number;
  /** The languages in the scope, the one with more documents first. */
  languages: string[];
  tokenCount: number;
  againstTokenCount?: number;
  totalCount: number;
  /** How many of the list's terms come before the page. */
  offset: number;
  terms: Term[];
  leftOut: LeftOut[];
}

/** A document in a language that has no models. */
export interface LeftOut {
  id: string;
  language: string;
}
