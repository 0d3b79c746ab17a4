import { countTerms, type TermIndex } from '@bioterm/terms';
import { LRUCache } from 'lru-cache';
import { FULL_ANALYSIS } from '../corpora/analyse-stored.js';
import type { Corpora } from '../corpora/corpora.js';
import type { Corpus } from '../corpora/corpus.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { indexDocuments } from '../terms/index-documents.js';
import { scopeOf } from '../terms/scope-of.js';
import type { GivenDocuments, LeftOut, TermQuery, TermSource } from './term-query.js';
import { View } from './view.js';

const KEPT_INDEXES = 4;
const KEPT_SCOPES = 6;

interface Analysis {
  /** Changes with the text. */
  key: string;
  index: TermIndex;
  corpus?: Corpus;
  leftOut: LeftOut[];
}

/** Analyses and counts what a query asks about, and keeps the latest few. */
export class Views {
  private readonly given = new LRUCache<string, Analysis>({ max: KEPT_INDEXES });
  private readonly scopes = new LRUCache<string, View[]>({ max: KEPT_SCOPES });

  constructor(
    private readonly pipeline: Pipeline,
    private readonly corpora: Corpora,
  ) {}

  /** One for each language in the scope, the one with more documents first. */
  async of({ source, scope = {}, against, multiWord }: TermQuery): Promise<View[]> {
    const { key, index, corpus } = await this.analysisOf(source);
    const options = { scope: scopeOf(scope), against: against && scopeOf(against), multiWord: Boolean(multiWord) };
    const scopeKey = key + JSON.stringify(options);
    const views =
      this.scopes.get(scopeKey) ??
      (await countTerms(index, options)).map((counts) => new View(counts, this.pipeline.registry, corpus));
    this.scopes.set(scopeKey, views);
    return views.filter(({ counts }) => counts.language === (scope.language ?? counts.language));
  }

  async analysisOf(source: TermSource): Promise<Analysis> {
    if ('corpus' in source) {
      const corpus = this.corpora.get(source.corpus);
      const index = await corpus.index();
      return { key: `${corpus.stored.id}/${corpus.indexedRevision}`, index, corpus, leftOut: [] };
    }
    const analysis = this.given.get(source.state) ?? { key: source.state, ...(await this.analyse(source)) };
    this.given.set(source.state, analysis);
    return analysis;
  }

  private async analyse({ documents, language, preset, patterns }: GivenDocuments): Promise<Omit<Analysis, 'key'>> {
    const leftOut: LeftOut[] = [];
    const options = { ...FULL_ANALYSIS, language, preset, patterns };
    const index = await indexDocuments(this.pipeline, documents, options, ({ id }, found) =>
      leftOut.push({ id, language: found }),
    );
    return { index, leftOut };
  }
}
