import type { Pipeline } from '../pipeline/pipeline.js';
import type { Corpora } from './corpora.js';

export type { Additions, AddOptions } from './add-documents.js';
export type { Corpora };
export type { Corpus, CorpusSummary, Verdict } from './corpus.js';

export interface CorpusService {
  /** The corpora in one SQLite file, which is made with the first of them. */
  openStore(path: string): Promise<Corpora>;
}

export function corpusService(pipeline: Pipeline): CorpusService {
  return { openStore: async (path) => new (await import('./corpora.js')).Corpora(pipeline, path) };
}
