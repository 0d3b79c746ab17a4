import { BiotermError, type Registry, type Vocabulary } from '@bioterm/core';
import * as terms from '@bioterm/terms';
import type { Documents } from '../pipeline/batches.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { analyseCorpus } from './analyse-corpus.js';
import { formulaOf } from './list-terms.js';
import type { TermOptions } from './options.js';

export interface TermEvaluationOptions extends TermOptions {
  /** Score every registered measure with every merge, on all terms and on multi-word terms. */
  allMeasures?: boolean;
  /** The ranks at which to take the precision. Default 60, 300 and 900. */
  cuts?: readonly number[];
}

export interface TermEvaluation {
  language: string;
  documents: number;
  goldTerms: number;
  candidates: number;
  /** The share of the gold list that is a form of some candidate. */
  candidateRecall: number;
  lists: ({ measure: string; multiWord: boolean } & terms.ListScores)[];
}

/** One evaluation for each language that both the documents and the gold list have. */
export async function evaluateTerms(
  pipeline: Pipeline,
  documents: Documents,
  vocabulary: Vocabulary,
  options: TermEvaluationOptions,
): Promise<TermEvaluation[]> {
  const { registry } = pipeline;
  const { allMeasures, minFrequency, minDocuments, cuts = [60, 300, 900] } = options;
  const formulas = allMeasures ? everyFormula(registry, options) : [formulaOf(options, registry)];
  const count = await analyseCorpus(pipeline, documents, formulas, options);
  const evaluations = new Map<string, TermEvaluation>();
  for (const multiWord of allMeasures ? [false, true] : [options.multiWord ?? false]) {
    for (const counts of await count(multiWord)) {
      const { language, documentCount, termCount } = counts;
      const gold = terms.goldForms(vocabulary, language);
      if (gold.size === 0) continue;
      const evaluation = evaluations.get(language) ?? {
        ...{ language, documents: documentCount, goldTerms: gold.size, candidates: termCount },
        candidateRecall: terms.candidateRecall(counts, gold),
        lists: [],
      };
      evaluations.set(language, evaluation);
      const scorer = new terms.Scorer(counts, registry);
      for (const formula of formulas) {
        const ranking = new terms.TermRanking(counts, scorer.scores(formula), { minFrequency, minDocuments });
        evaluation.lists.push({ measure: formula.text, multiWord, ...terms.evaluateRanking(ranking, gold, cuts) });
      }
    }
  }
  if (evaluations.size > 0) return [...evaluations.values()];
  throw new BiotermError('INPUT', 'There is nothing to score: no text in scope is in a language of the gold list.');
}

function everyFormula(registry: Registry, { against }: TermOptions): terms.Formula[] {
  const formulas = [...registry.all('weightings'), ...registry.all('measures')]
    .flatMap(({ name }) => registry.all('merges').map((merge) => terms.resolveMeasure(name, registry, merge.name)))
    .filter(({ needs }) => against || !needs.includes('reference'));
  return [...new Map(formulas.map((formula) => [formula.text, formula])).values()];
}
