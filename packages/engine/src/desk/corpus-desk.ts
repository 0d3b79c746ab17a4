import type { Example } from '@bioterm/core';
import { readVocabulary } from '@bioterm/formats';
import type { StoredDocument } from '@bioterm/store';
import type { Corpora } from '../corpora/corpora.js';
import type { CorpusSummary, Verdict } from '../corpora/corpus.js';
import { isFrom } from './is-from.js';
import { importFiles, type ImportReport, type ImportRequest } from './import-files.js';

export interface DocumentQuery {
  search?: string;
  id?: string;
  keys?: number[];
}

/** Looks up and changes the corpora of a store. */
export class CorpusDesk {
  constructor(private readonly corpora: Corpora) {}

  summaries(): CorpusSummary[] {
    return this.corpora.summaries();
  }

  summary(name: string): CorpusSummary | undefined {
    return this.corpora.has(name) ? this.corpora.get(name).summary() : undefined;
  }

  documents(
    name: string,
    query: DocumentQuery,
    page: { after?: number; limit: number },
  ): { totalCount: number; documents: StoredDocument[] } {
    const { documents } = this.corpora.get(name).stored;
    return { totalCount: documents.count(query), documents: documents.list(query, page) };
  }

  /** For each example, the stored document that it is from. */
  sources(name: string, examples: readonly Example[]): (StoredDocument | undefined)[] {
    const { documents } = this.corpora.get(name).stored;
    return examples.map((example) =>
      documents.list({ id: example.document }).find(({ document }) => isFrom(example, document)),
    );
  }

  create(name: string): CorpusSummary {
    return this.corpora.ensure(name).summary();
  }

  remove(name: string): void {
    this.corpora.remove(name);
  }

  import(name: string, request: ImportRequest): Promise<ImportReport> {
    return this.corpora.fill(name, (corpus) => importFiles(corpus, request));
  }

  async attach(name: string, file: { name: string; bytes: Uint8Array }): Promise<CorpusSummary> {
    const corpus = this.corpora.get(name);
    corpus.attach(file.name, await readVocabulary(file));
    return corpus.summary();
  }

  async decide(name: string, terms: readonly string[], verdict: Verdict | null): Promise<CorpusSummary> {
    const corpus = this.corpora.get(name);
    await corpus.decide(terms, verdict);
    return corpus.summary();
  }
}
