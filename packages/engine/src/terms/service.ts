import type { Pattern, Term, TermList, Vocabulary } from '@bioterm/core';
import type { Explanation, PatternOptions, TrainedTermhood, Verdicts } from '@bioterm/terms';
import type { Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import type { TermEvaluation, TermEvaluationOptions } from './evaluate-terms.js';
import type { TermOptions, TextScope } from './options.js';

export type { Step } from '@bioterm/terms';
export type { Explanation, TermEvaluation, TermEvaluationOptions, TermOptions, TextScope };

export interface TermService {
  /** The documents' terms, ranked within each language. */
  terms(documents: Documents, options?: TermOptions): Promise<TermList<Term[]>>;
  /** The same, but each term is made as it is read, which suits long lists. */
  streamTerms(documents: Documents, options?: TermOptions): Promise<TermList>;
  /** The counts, arithmetic and sentences behind a phrase's score, or the reason that it is absent. */
  explain(phrase: string, documents: Documents, options?: TermOptions): Promise<Explanation>;
  evaluateTerms(documents: Documents, gold: Vocabulary, options?: TermEvaluationOptions): Promise<TermEvaluation[]>;
  /** The commonest tag sequences among a vocabulary's labels. */
  trainPatterns(vocabulary: Vocabulary, options?: PatternOptions): Promise<Pattern[]>;
  /** A model for the option `model`, from verdicts on terms of these documents. */
  trainTermhood(documents: Documents, verdicts: Verdicts, options?: AnalysisOptions): Promise<TrainedTermhood>;
}

export function termService(pipeline: Pipeline): TermService {
  const streamTerms: TermService['streamTerms'] = async (documents, options = {}) =>
    (await import('./list-terms.js')).listTerms(pipeline, documents, options);
  return {
    streamTerms,
    async terms(documents, options) {
      const list = await streamTerms(documents, options);
      return { ...list, terms: [...list.terms] };
    },
    explain: async (phrase, documents, options = {}) =>
      (await import('./explain-term.js')).explainTerm(pipeline, phrase, documents, options),
    evaluateTerms: async (documents, gold, options = {}) =>
      (await import('./evaluate-terms.js')).evaluateTerms(pipeline, documents, gold, options),
    trainPatterns: async (vocabulary, options) => (await import('@bioterm/terms')).learnPatterns(vocabulary, options),
    trainTermhood: async (documents, verdicts, options = {}) =>
      (await import('./retrain-termhood.js')).retrainTermhood(pipeline, documents, verdicts, options),
  };
}
