import type { MeasureExpression, Pattern, Vocabulary } from '@bioterm/core';
import type { Filters } from '@bioterm/terms';
import type { ModelSource } from '../model-file.js';
import type { Documents } from '../pipeline/batches.js';
import type { AnalysisOptions } from '../pipeline/pipeline.js';

/** A part of the text. A document without a year is outside any range of years. */
export interface TextScope {
  /** In any case: `title`, `background`, `objective`, `methods`, `results`, `conclusions`, `other`. */
  sections?: readonly string[];
  fromYear?: number;
  toYear?: number;
}

export interface TermOptions extends AnalysisOptions, TextScope {
  /** Default `termhood`; `keyness` in a contrast, `f-tfidf-c` under the paper's preset, `salience` per document. */
  measure?: string | MeasureExpression;
  /** Fills in wherever the measure needs a merge and gives none. Default `max`. */
  merge?: string;
  /** The most terms in each language's list, or in each document's. Default all. */
  top?: number;
  multiWord?: boolean;
  minFrequency?: number;
  minDocuments?: number;
  /** List each document's own keywords. The measure must be a weighting. */
  perDocument?: boolean;
  /** Rank what sets the text apart from other documents, sections or years. */
  against?: TextScope & { documents?: Documents };
  vocabulary?: Vocabulary;
  /** `accepted` and `rejected` need a stored corpus, whose rejected terms are otherwise listed only under `all`. */
  only?: Filters['only'];
  /** The most example sentences for each term. Default 0. */
  examples?: number;
  preset?: 'paper';
  patterns?: readonly Pattern[];
  /** A model from `trainTermhood`. */
  model?: ModelSource;
}
