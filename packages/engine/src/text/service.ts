import type { AnnotatedDocument, Document, TextStage } from '@bioterm/core';
import type { EntityScores, TaggerScores, TrainingOptions } from '@bioterm/text';
import { gather } from '../gather.js';
import { readModelFile, type ModelFile, type ModelSource } from '../model-file.js';
import { allDocuments, batches, type Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import { openEntityTagger, openTagger } from './models.js';

export type { Agreement, EntityScores, TaggerScores } from '@bioterm/text';

export interface AnnotateOptions extends AnalysisOptions {
  /** Whether to look for entities, the slowest stage. Default true. */
  entities?: boolean;
  /** A model from `trainTagger`, used for documents in its language. */
  tagger?: ModelSource;
  /** A model from `trainEntities`, used for documents in its language. */
  entityTagger?: ModelSource;
}

export interface TextEvaluationOptions {
  language?: string;
  /** By default, the shipped one. */
  model?: ModelSource;
}

export interface TextService {
  /** Sentences, tokens, tags, lemmas, entities and abbreviations. */
  annotate(documents: Documents, options?: AnnotateOptions): Promise<AnnotatedDocument[]>;
  /** Like `annotate`, one document at a time. */
  streamAnnotations(documents: Documents, options?: AnnotateOptions): AsyncGenerator<AnnotatedDocument>;
  /** Each document with its language, whichever that is, and with its inline headings as sections. */
  outline(documents: Documents, options?: { language?: string }): AsyncGenerator<Document>;
  /** Gives a model file, from documents whose tokens have tags. */
  trainTagger(documents: Documents, options?: TrainingOptions): Promise<Uint8Array>;
  /** Gives a model file, from documents that have entities. */
  trainEntities(documents: Documents, options?: TrainingOptions): Promise<Uint8Array>;
  evaluateTagger(
    documents: Documents,
    options?: TextEvaluationOptions & { mergeTags?: boolean },
  ): Promise<TaggerScores>;
  evaluateEntities(documents: Documents, options?: TextEvaluationOptions): Promise<EntityScores>;
}

const text = (): Promise<typeof import('@bioterm/text')> => import('@bioterm/text');

const fileOf = async (source?: ModelSource): Promise<ModelFile | undefined> =>
  source === undefined ? undefined : readModelFile(source);

export function textService(pipeline: Pipeline): TextService {
  async function* streamAnnotations(
    input: Documents,
    options: AnnotateOptions = {},
  ): AsyncGenerator<AnnotatedDocument> {
    const { annotateSegment } = await text();
    const stages: TextStage[] = ['lemmas', options.entities === false ? 'abbreviations' : 'entities'];
    const jobOptions = {
      language: options.language,
      stages,
      tagger: await fileOf(options.tagger),
      entityTagger: await fileOf(options.entityTagger),
    };
    for await (const { documents, result } of pipeline.run('text', input, jobOptions, options.onLeftOut)) {
      const annotated = result.segments.flatMap((segment) => [...annotateSegment(segment, documents)]);
      for (const [, document] of annotated.sort(([a], [b]) => a - b)) yield document;
    }
  }

  return {
    streamAnnotations,
    annotate: (documents, options) => gather(streamAnnotations(documents, options)),
    async *outline(input, options = {}) {
      const { detectLanguage, findOutline, languageOf } = await text();
      const forced = options.language && languageOf(options.language).code;
      for await (const documents of batches(input)) {
        for (const document of documents) {
          const sections = findOutline(document);
          const language = forced || (await detectLanguage(document));
          yield { ...document, language, ...(sections.length > 0 && { sections }) };
        }
      }
    },
    trainTagger: async (documents, options) =>
      (await text()).trainTagger(await allDocuments(documents), { threads: pipeline.threads, ...options }),
    trainEntities: async (documents, options) =>
      (await text()).trainEntities(await allDocuments(documents), { threads: pipeline.threads, ...options }),
    async evaluateTagger(documents, { model, ...options } = {}) {
      const tagger = await fileOf(model).then((file) => file && openTagger(file));
      return (await text()).evaluateTagger(await allDocuments(documents), { ...options, tagger });
    },
    async evaluateEntities(documents, { model, ...options } = {}) {
      const entityTagger = await fileOf(model).then((file) => file && openEntityTagger(file));
      return (await text()).evaluateEntities(await allDocuments(documents), { ...options, entityTagger });
    },
  };
}
