import { createRequire } from 'node:module';
import { BiotermError, type Registry, type Term, type TermList } from '@bioterm/core';
import * as terms from '@bioterm/terms';
import type { Corpus } from '../corpora/corpus.js';
import { isCorpus } from '../corpora/is-corpus.js';
import type { Documents } from '../pipeline/batches.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { analyseCorpus } from './analyse-corpus.js';
import type { TermOptions } from './options.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

export function formulaOf(
  { measure, merge, perDocument, against, preset }: TermOptions,
  registry: Registry,
): terms.Formula {
  const [forDocuments, forCorpus] = preset === 'paper' ? ['tfidf', 'f-tfidf-c'] : ['salience', 'termhood'];
  const formula = terms.resolveMeasure(
    measure ?? (perDocument ? forDocuments : against ? 'keyness' : forCorpus),
    registry,
    merge,
  );
  if (!perDocument || 'weighting' in formula) return formula;
  const names = registry.all('weightings').map(({ name }) => name);
  throw new BiotermError('USAGE', `A document's keywords need a weighting as the measure: ${names.join(', ')}.`);
}

export interface ListOptions extends TermOptions, Pick<terms.Filters, 'search'> {
  /** The stored corpus whose verdicts apply, and its vocabulary unless another is given. */
  corpus?: Corpus;
}

export function withCuration(documents: Documents, options: TermOptions): ListOptions {
  const corpus = isCorpus(documents) ? documents : undefined;
  const vocabulary = options.vocabulary ?? corpus?.summary().vocabulary;
  terms.checkOnly(options.only, { vocabulary: vocabulary !== undefined, verdicts: corpus !== undefined });
  return { ...options, corpus };
}

/** The filters and details of one language's list. */
export function listOptions(
  counts: terms.TermCounts,
  formula: terms.Formula,
  { vocabulary, only, minFrequency, minDocuments, examples, search, corpus }: ListOptions,
): terms.Filters & terms.Details {
  const index = vocabulary
    ? new terms.VocabularyIndex(vocabulary, counts.language, counts.selection.keying)
    : corpus?.vocabularyFor(counts);
  const links = index && new terms.VocabularyLinks(counts, index);
  const verdicts = corpus?.verdictsIn(counts);
  return {
    links,
    verdicts,
    only,
    minFrequency,
    minDocuments,
    search,
    examples,
    probability: formula.needs.includes('contexts'),
  };
}

export async function listTerms(pipeline: Pipeline, documents: Documents, options: TermOptions): Promise<TermList> {
  const formula = formulaOf(options, pipeline.registry);
  const settings = withCuration(documents, options);
  const count = await analyseCorpus(pipeline, documents, [formula], options);
  return listCounted(await count(options.multiWord), formula, pipeline.registry, settings);
}

/** The list of each language in turn. Scores are worked out now, and terms as they are read. */
export function listCounted(
  languages: terms.TermCounts[],
  formula: terms.Formula,
  registry: Registry,
  options: ListOptions,
): TermList {
  const { top } = options;
  const weighting = options.perDocument && 'weighting' in formula ? formula.weighting : undefined;
  const lists = languages.map((counts): (() => Iterable<Term>) => {
    const scorer = new terms.Scorer(counts, registry);
    const details = listOptions(counts, formula, options);
    if (weighting) return () => terms.keywords(scorer, weighting, { ...details, top });
    const ranking = new terms.TermRanking(counts, terms.leadingScores(scorer, formula, details, top), details);
    return () => ranking.top(top);
  });
  return {
    measure: weighting?.name ?? formula.text,
    documents: languages.reduce((sum, { documentCount }) => sum + documentCount, 0),
    version,
    options: recordOf(options),
    terms: {
      *[Symbol.iterator]() {
        for (const list of lists) yield* list();
      },
    },
  };
}

/** The options that shape a list. Data that was given is recorded by its size. */
function recordOf(options: ListOptions): Record<string, unknown> {
  const {
    language,
    preset,
    sections,
    fromYear,
    toYear,
    multiWord,
    minFrequency,
    minDocuments,
    perDocument,
    only,
    top,
  } = options;
  const { against, vocabulary, patterns, model } = options;
  const labels = vocabulary?.labels.length ?? options.corpus?.summary().vocabulary?.size;
  const record = {
    corpus: options.corpus?.name,
    search: options.search,
    ...{ language, preset, sections, fromYear, toYear, multiWord, minFrequency, minDocuments, perDocument, only },
    top: top === Infinity ? undefined : top,
    against: against && { ...against, documents: against.documents === undefined ? undefined : true },
    vocabulary: labels === undefined ? undefined : `${labels} labels`,
    patterns: patterns && `${patterns.length} patterns`,
    model: typeof model === 'object' ? `${model.length} bytes` : model,
  };
  return JSON.parse(JSON.stringify(record)) as Record<string, unknown>;
}
