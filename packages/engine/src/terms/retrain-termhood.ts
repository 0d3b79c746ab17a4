import { BiotermError } from '@bioterm/core';
import { resolveMeasure, trainTermhood, type TrainedTermhood, type Verdicts } from '@bioterm/terms';
import { allDocuments, type Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import { analyseCorpus } from './analyse-corpus.js';

/** Trains for the language with the most documents. */
export async function retrainTermhood(
  pipeline: Pipeline,
  input: Documents,
  verdicts: Verdicts,
  options: AnalysisOptions,
): Promise<TrainedTermhood> {
  const documents = await allDocuments(input);
  const count = await analyseCorpus(pipeline, documents, [resolveMeasure('termhood', pipeline.registry)], options);
  const [counts] = await count();
  if (!counts) throw new BiotermError('INPUT', 'There is no text to learn from.');
  const { detectLanguage } = await import('@bioterm/text');
  const languages = await Promise.all(documents.map((document) => options.language ?? detectLanguage(document)));
  return trainTermhood(
    documents.filter((_, at) => languages[at] === counts.language),
    counts,
    verdicts,
  );
}
