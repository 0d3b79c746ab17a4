import { BiotermError, type Document, type FitOptions, type Registry } from '@bioterm/core';
import type { SchemeName } from '../labels/schemes.js';
import { readExamples, type Example } from './read-examples.js';
import { trainModel, type ModelPlan } from './train-model.js';

export const PAPER_FEATURES = ['position', 'named-entity', 'word-frequency'];

// prettier-ignore
export const DEFAULT_FEATURES = [
  'position', 'layout', 'words', 'word-pairs', 'stems', 'opening', 'phrasing', 'repetition',
];

export interface TrainOptions extends FitOptions, Pick<ModelPlan, 'threads' | 'onProgress'> {
  /** By default those of the default model, and any that other plugins add. */
  features?: readonly string[];
  /** `sections`, the default, or `results` for the paper's three tags. */
  labels?: SchemeName;
  language?: string;
}

export interface TrainedModel {
  /** The model file. */
  bytes: Uint8Array;
  /** How many of the documents it learned from, and their sentences. */
  documents: number;
  sentences: number;
}

/** Learns from documents that have labels or headings, and passes over the rest. */
export async function trainSections(
  documents: readonly Document[],
  registry: Registry,
  { features = defaultFeatures(registry), labels: scheme = 'sections', language, ...options }: TrainOptions = {},
): Promise<TrainedModel> {
  if (features.length === 0) throw new BiotermError('USAGE', 'Name at least one feature.');
  const stages = features.flatMap((name) => registry.get('features', name).needs ?? []);
  const examples = labelledOnly(await readExamples(documents, { language, stages }));
  const encoder = scheme === 'sections' ? encoderFor(examples.length) : undefined;
  const bytes = await trainModel({ ...options, scheme, features: [...new Set(features)], examples, encoder }, registry);
  return { bytes, documents: examples.length, sentences: examples.reduce((sum, { sets }) => sum + sets.length, 0) };
}

/** A small corpus needs more passes, which make a model overconfident. A tiny one does as well with no encoder. */
function encoderFor(abstracts: number): ModelPlan['encoder'] {
  if (abstracts < 100) return undefined;
  return abstracts < 3000 ? { epochs: 10, minCount: 3, temperature: 1.3 } : { temperature: 1.1 };
}

function defaultFeatures(registry: Registry): string[] {
  const builtIn = registry.ownerOf('features', 'position');
  const added = registry.all('features').filter(({ name }) => registry.ownerOf('features', name) !== builtIn);
  return [...DEFAULT_FEATURES, ...added.map(({ name }) => name)];
}

/** The examples that teach something. There must be findings among them, and other sentences too. */
export function labelledOnly(examples: readonly Example[]): Example[] {
  const labelled = examples.filter(({ inResults }) => inResults.some((inside) => inside !== undefined));
  const has = (inside: boolean): boolean => labelled.some(({ inResults }) => inResults.includes(inside));
  if (has(true) && has(false)) return labelled;
  throw new BiotermError(
    'INPUT',
    'There is nothing to learn from. Give abstracts with headings such as METHODS and RESULTS, ' +
      'or JSON Lines with a label for each sentence.',
  );
}
