import type { CueWord, LabelledDocument } from '@bioterm/core';
import type * as Sections from '@bioterm/sections';
import { gather } from '../gather.js';
import type { ModelSource } from '../model-file.js';
import { allDocuments, batches, type Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import { openSource, readModel } from './model-source.js';
import { sentenceFilter } from './sentence-filter.js';

export type { Ablation, SectionScores } from '@bioterm/sections';

export interface SectionModelOptions extends AnalysisOptions {
  /** `default`, `paper`, or one from `trainSections`. */
  model?: ModelSource;
}

export interface SectionOptions extends SectionModelOptions {
  /** Let the model decide every sentence. It never sees a heading either way. */
  ignoreHeadings?: boolean;
  /** Keep only the sentences of these sections. */
  only?: readonly string[];
}

export interface SectionService {
  /** The documents with a section for each sentence. */
  sections(documents: Documents, options?: SectionOptions): Promise<LabelledDocument[]>;
  /** The same, one at a time, in bounded memory. */
  streamSections(documents: Documents, options?: SectionOptions): AsyncGenerator<LabelledDocument>;
  /** Learns from the documents that have headings or labels. */
  trainSections(documents: Documents, options?: Sections.TrainOptions): Promise<Sections.TrainedModel>;
  /** Scores a model against the documents' headings or labels, which it does not see. */
  evaluateSections(documents: Documents, options?: SectionModelOptions): Promise<Sections.SectionScores>;
  /** Lin et al.'s Table 3 on these documents. */
  ablateSections(
    documents: Documents,
    options?: Omit<Sections.AblationOptions, 'training'> & { training?: Documents },
  ): Promise<Sections.Ablation>;
  /** The words that a model's `word-frequency` feature learned. */
  cueWords(model?: ModelSource): Promise<(CueWord & { ratio: number })[]>;
  /** The file of a model that is the same but for these cue words. */
  excludeCueWords(words: readonly string[], model?: ModelSource): Promise<Uint8Array>;
}

const load = (): Promise<typeof Sections> => import('@bioterm/sections');

export function sectionService(pipeline: Pipeline): SectionService {
  const { registry, threads } = pipeline;

  async function* streamSections(input: Documents, options: SectionOptions = {}): AsyncGenerator<LabelledDocument> {
    const { language, ignoreHeadings, only, onLeftOut } = options;
    const model = await readModel(options.model ?? 'default');
    const preferred = options.model === undefined ? await pipeline.sectionModel() : undefined;
    const isWanted = only && sentenceFilter(only);
    const { labelledDocuments } = await load();
    for await (const { documents, result } of pipeline.run(
      'sections',
      input,
      { model, preferred, language, ignoreHeadings },
      onLeftOut,
    )) {
      for (const document of labelledDocuments(documents, result)) {
        yield isWanted ? { ...document, sentences: document.sentences.filter(isWanted) } : document;
      }
    }
  }

  return {
    streamSections,
    sections: (input, options) => gather(streamSections(input, options)),
    trainSections: async (input, options) =>
      (await load()).trainSections(await allDocuments(input), registry, { threads, ...options }),
    evaluateSections: async (input, { model = 'default', ...options } = {}) =>
      (await load()).evaluateModel(batches(input), registry, { ...options, model: await openSource(model) }),
    async ablateSections(input, { training, ...options } = {}) {
      const { ablate } = await load();
      return ablate(await allDocuments(input), registry, {
        threads,
        ...options,
        training: training === undefined ? undefined : await allDocuments(training),
      });
    },
    cueWords: async (model = 'paper') => (await load()).cueWordsOf(await openSource(model)),
    excludeCueWords: async (words, model = 'paper') => (await load()).withoutCueWords(await openSource(model), words),
  };
}
