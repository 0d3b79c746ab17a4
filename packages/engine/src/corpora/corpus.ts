import type { Document, Vocabulary } from '@bioterm/core';
import type { Decision, Store, StoredCorpus } from '@bioterm/store';
import { countTerms, VocabularyIndex, type TermCounts, type TermIndex } from '@bioterm/terms';
import { analyseText } from '@bioterm/text';
import type { Documents } from '../pipeline/batches.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { addDocuments, type Additions, type AddOptions } from './add-documents.js';
import { completeAnalysis } from './analyse-stored.js';
import { StoredIndex } from './stored-index.js';
import { writtenForms } from './written-forms.js';

export type Verdict = Decision['verdict'];

export interface CorpusSummary {
  name: string;
  /** Changes whenever its documents, vocabulary or decisions do. */
  state: string;
  language?: string;
  documentCount: number;
  /** Ascending. Documents without a year are left out. */
  years: { year: number; documents: number }[];
  vocabulary?: { name: string; size: number };
}

/** A stored corpus. It can stand wherever documents can, and its terms then come from the stored analysis. */
export class Corpus implements Iterable<Document> {
  private readonly followed = new StoredIndex();
  private sized?: { revision: number } & Pick<CorpusSummary, 'documentCount' | 'years'>;
  private whole?: { revision: number; languages: TermCounts[] };
  private linked?: { id: number; byKeying: Map<string, VocabularyIndex> };

  constructor(
    private readonly pipeline: Pipeline,
    private readonly store: Store,
    readonly name: string,
  ) {}

  /** Its tables, as they are now. */
  get stored(): StoredCorpus {
    return this.store.get(this.name);
  }

  /** The language that all its documents are taken to be in. By default each one's is detected. */
  get language(): string | undefined {
    return this.stored.language ?? undefined;
  }

  async setLanguage(language: string | undefined): Promise<void> {
    await analyseText([], { language }); // Refuses one that has no models.
    this.store.setLanguage(this.name, language ?? null);
  }

  /** The revision that `index` last gave. */
  get indexedRevision(): number {
    return this.followed.revision;
  }

  *[Symbol.iterator](): Generator<Document> {
    for (const { document } of this.stored.documents.stream()) yield document;
  }

  summary(): CorpusSummary {
    const { id, name, language, revision, documents, curation } = this.stored;
    const vocabulary = curation.vocabularySummary();
    if (this.sized?.revision !== revision) {
      this.sized = { revision, documentCount: documents.count(), years: documents.countsByYear() };
    }
    return {
      name,
      state: [id, revision, vocabulary?.id, curation.decisionsMark()].join(),
      language: language ?? undefined,
      documentCount: this.sized.documentCount,
      years: this.sized.years,
      vocabulary: vocabulary && { name: vocabulary.name, size: vocabulary.size },
    };
  }

  /** The same paper replaces its stored record, and only new text is analysed. */
  add(documents: Documents, options: AddOptions = {}): Promise<Additions> {
    return addDocuments(this.pipeline, this.stored, documents, options);
  }

  /** Makes this the vocabulary that the corpus's terms are linked to. */
  attach(name: string, vocabulary: Vocabulary): void {
    this.stored.curation.attach(name, vocabulary);
  }

  vocabulary(): Vocabulary | undefined {
    return this.stored.curation.vocabulary();
  }

  /** The vocabulary, ready to link the terms of these counts. */
  vocabularyFor({ language, selection }: TermCounts): VocabularyIndex | undefined {
    const id = this.stored.curation.vocabularySummary()?.id;
    if (id === undefined) return undefined;
    if (this.linked?.id !== id) this.linked = { id, byKeying: new Map() };
    const { byKeying } = this.linked;
    const name = `${language} ${selection.preset}`;
    const index =
      byKeying.get(name) ?? new VocabularyIndex(this.vocabulary() ?? { labels: [] }, language, selection.keying);
    byKeying.set(name, index);
    return index;
  }

  /** Records a verdict on all of these terms, each an id or a written form, or on none. `null` takes one back. */
  async decide(terms: readonly string[], verdict: Verdict | null, language?: string): Promise<void> {
    const languages = (await this.counts()).filter((counts) => counts.language === (language ?? counts.language));
    const { curation } = this.stored;
    const earlier = curation.decisions();
    curation.decide(
      terms.flatMap((term) => writtenForms(term, languages, earlier)),
      verdict,
    );
  }

  /** By the number that a term has in these counts. */
  verdictsIn(counts: TermCounts): Map<number, Verdict> {
    const verdicts = new Map<number, Verdict>();
    for (const { language, form, verdict } of this.stored.curation.decisions()) {
      const term = language === counts.language ? counts.find(form) : undefined;
      if (term !== undefined) verdicts.set(term, verdict);
    }
    return verdicts;
  }

  /** The analysis of all that is stored. */
  async index(): Promise<TermIndex> {
    if (this.stored.revision !== this.followed.revision) {
      await completeAnalysis(this.pipeline, this.stored);
      const sectionModel = await this.pipeline.sectionModel();
      this.store.snapshot(() => this.followed.catchUp(this.stored, sectionModel));
    }
    return this.followed.index;
  }

  /** The statistics of the whole corpus, one for each language. */
  async counts(): Promise<TermCounts[]> {
    const index = await this.index();
    const revision = this.indexedRevision;
    if (this.whole?.revision !== revision) this.whole = { revision, languages: await countTerms(index) };
    return this.whole.languages;
  }
}
