import { explain, Scorer, TermRanking, type Explanation } from '@bioterm/terms';
import type { Documents } from '../pipeline/batches.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { analyseCorpus } from './analyse-corpus.js';
import { formulaOf, listOptions, withCuration } from './list-terms.js';
import type { TermOptions } from './options.js';

export async function explainTerm(
  pipeline: Pipeline,
  phrase: string,
  documents: Documents,
  options: TermOptions,
): Promise<Explanation> {
  const formula = formulaOf(options, pipeline.registry);
  const settings = withCuration(documents, { ...options, examples: options.examples ?? 5 });
  const count = await analyseCorpus(pipeline, documents, [formula], options);
  const lists = (await count(options.multiWord)).map((counts) => {
    const scorer = new Scorer(counts, pipeline.registry);
    const details = listOptions(counts, formula, settings);
    return { scorer, ranking: new TermRanking(counts, scorer.scores(formula), details) };
  });
  return explain(phrase, formula, lists);
}
