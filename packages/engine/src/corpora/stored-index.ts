import { deserialize } from 'node:v8';
import type { StoredCorpus } from '@bioterm/store';
import { TermIndex, type CandidateSegment } from '@bioterm/terms';
import type { ModelFile } from '../model-file.js';
import { analysisVersion } from './analysis-version.js';

/** A term index that follows a stored corpus, loading only the batches that are new to it. */
export class StoredIndex {
  index = new TermIndex();
  /** That of the corpus when the index last caught up with it. */
  revision = -1;
  /** Per loaded analysis: the positions of its documents that were replaced or deleted. */
  private readonly dropped = new Map<number, Set<number>>();

  /** To be called within one snapshot of the store. */
  catchUp(corpus: StoredCorpus, sectionModel: ModelFile | undefined): void {
    const { analyses, revision } = corpus;
    const current = analyses.list(analysisVersion(corpus, sectionModel));
    if (current.filter(({ id }) => this.dropped.has(id)).length < this.dropped.size) {
      this.index = new TermIndex();
      this.dropped.clear();
    }
    for (const { id, keys } of current) {
      const dropped = this.dropped.get(id) ?? new Set();
      keys.forEach((key, position) => key === 0 && dropped.add(position));
      if (!this.dropped.has(id)) this.index.add(deserialize(analyses.load(id)) as CandidateSegment[], dropped);
      this.dropped.set(id, dropped);
    }
    this.revision = revision;
  }
}
