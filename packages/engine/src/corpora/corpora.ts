import { Store } from '@bioterm/store';
import { LRUCache } from 'lru-cache';
import type { Pipeline } from '../pipeline/pipeline.js';
import { Corpus, type CorpusSummary } from './corpus.js';

/** A corpus holds its index in memory once it has been ranked. */
const KEPT_CORPORA = 4;

/** The corpora of one store. */
export class Corpora {
  private readonly store: Store;
  private readonly kept = new LRUCache<number, Corpus>({ max: KEPT_CORPORA });

  constructor(
    private readonly pipeline: Pipeline,
    path: string,
  ) {
    this.store = new Store(path);
  }

  summaries(): CorpusSummary[] {
    return this.store.corpora().map(({ name }) => this.get(name).summary());
  }

  has(name: string): boolean {
    return this.store.find(name) !== undefined;
  }

  get(name: string): Corpus {
    const stored = this.store.get(name);
    const corpus = this.kept.get(stored.id) ?? new Corpus(this.pipeline, this.store, stored.name);
    this.kept.set(stored.id, corpus);
    return corpus;
  }

  /** The corpus of this name, made if need be. */
  ensure(name: string): Corpus {
    return this.get(this.store.ensure(name).name);
  }

  /** Like `ensure`, but a corpus that was made for this work and got nothing from it is not kept. */
  async fill<Result>(name: string, work: (corpus: Corpus) => Promise<Result>): Promise<Result> {
    const isNew = !this.has(name);
    const corpus = this.ensure(name);
    try {
      return await work(corpus);
    } finally {
      if (isNew) this.store.removeIfEmpty(name);
    }
  }

  /** Removes a corpus with its documents, decisions and vocabulary. */
  remove(name: string): void {
    this.store.remove(name);
  }

  close(): void {
    this.store.close();
  }
}
