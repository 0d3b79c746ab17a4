import { serialize } from 'node:v8';
import type { Document } from '@bioterm/core';
import type { StoredCorpus, StoredDocument } from '@bioterm/store';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import type { TermJobOptions } from '../terms/job.js';
import { analysisVersion } from './analysis-version.js';

/** Analyses far enough for any measure and any scope. */
export const FULL_ANALYSIS: TermJobOptions = { sections: true, contexts: true };

/** Analyses stored documents, and saves each batch as it is done. */
export async function analyseStored(
  pipeline: Pipeline,
  corpus: StoredCorpus,
  documents: Iterable<StoredDocument> | AsyncIterable<StoredDocument>,
  onLeftOut?: AnalysisOptions['onLeftOut'],
): Promise<void> {
  const waiting: StoredDocument[] = [];
  async function* noted(): AsyncGenerator<Document> {
    for await (const stored of documents) {
      waiting.push(stored);
      yield stored.document;
    }
  }
  const sectionModel = await pipeline.sectionModel();
  const options = { ...FULL_ANALYSIS, language: corpus.language ?? undefined, sectionModel };
  for await (const batch of pipeline.run('terms', noted(), options, onLeftOut)) {
    const analysed = waiting.splice(0, batch.documents.length);
    corpus.analyses.save(analysisVersion(corpus, sectionModel), analysed, serialize(batch.result.segments));
  }
}

/** Analyses what an interrupted import left, or everything after a change of models. */
export async function completeAnalysis(pipeline: Pipeline, corpus: StoredCorpus): Promise<void> {
  corpus.analyses.prune(analysisVersion(corpus, await pipeline.sectionModel()));
  await analyseStored(pipeline, corpus, corpus.documents.stream({ unanalysed: true }));
}
