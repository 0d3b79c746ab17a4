import { TermIndex } from '@bioterm/terms';
import type { Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import type { TermJobOptions } from './job.js';

export async function indexDocuments(
  pipeline: Pipeline,
  documents: Documents,
  options: TermJobOptions,
  onLeftOut?: AnalysisOptions['onLeftOut'],
): Promise<TermIndex> {
  const index = new TermIndex(options.preset);
  const sectionModel = options.sections ? await pipeline.sectionModel() : undefined;
  for await (const { result } of pipeline.run('terms', documents, { ...options, sectionModel }, onLeftOut))
    index.add(result.segments);
  return index;
}
