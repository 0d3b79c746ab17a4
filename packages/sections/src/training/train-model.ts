import type { FitOptions, Registry } from '@bioterm/core';
import { trainBatch, type Batch } from '@bioterm/crf-wasm';
import { createHead } from '../encoder/crf-head.js';
import { saveNetwork } from '../encoder/encoder-weights.js';
import { trainNetwork, type NetworkSettings } from '../encoder/train-network.js';
import { allowedLabels, SCHEMES, type Scheme, type SchemeName } from '../labels/schemes.js';
import { writeModelFile, type ModelContents } from '../model/model-file.js';
import { extractAttributes, type FittedFeature } from '../views/extract-attributes.js';
import type { Example } from './read-examples.js';

export interface EncoderSettings extends NetworkSettings {
  mostAttributes: number;
  /** Divides the trained model's scores. Above 1, its probabilities are less extreme. */
  temperature: number;
  /** Sentences × sections, through all the examples: what other models make of them, to learn in place of labels. */
  probabilities?: Float32Array;
}

export interface ModelPlan extends FitOptions {
  scheme: SchemeName;
  features: readonly string[];
  examples: readonly Example[];
  /** Puts an encoder between the features and the CRF. For the `sections` scheme. */
  encoder?: Partial<EncoderSettings>;
  /** The most threads to use. The model does not depend on it. */
  threads?: number;
  /** Hears the share of the work that is done. */
  onProgress?: (share: number) => void;
}

type Weights = Pick<ModelContents, 'crf' | 'encoder'>;

const ENCODER: Omit<EncoderSettings, 'kept'> = {
  shape: { width: 32, context: 32, hidden: 64, blocks: 2 },
  epochs: 5,
  minCount: 5,
  embeddingRate: 0.015,
  rate: 0.003,
  seed: 1,
  mostAttributes: 100_000,
  temperature: 1,
};
/** The attributes of an average sentence that dropout leaves. */
const KEPT_ATTRIBUTES = 20;
const ITERATIONS = 150;
const NEGLIGIBLE_WEIGHT = 0.005;

/** Gives the bytes of a model file. The same plan always gives the same bytes. */
export async function trainModel(plan: ModelPlan, registry: Registry): Promise<Uint8Array> {
  const { scheme, examples } = plan;
  const features = plan.features.map((name) => fitFeature(name, plan, registry));
  const batch = extractAttributes(examples, features, registry);
  const gold = allowedLabels(
    SCHEMES[scheme],
    examples.flatMap(({ sets }) => sets),
  );
  const weights = await (plan.encoder ? trainEncoder : trainCrf)(batch, gold, plan);
  const languages = [...new Set(examples.map(({ language }) => language))].sort();
  return writeModelFile({ scheme, languages, features, ...weights });
}

function fitFeature(name: string, { examples, excludedWords }: ModelPlan, registry: Registry): FittedFeature {
  const feature = registry.get('features', name);
  try {
    // Through JSON, so that training sees what a saved model will.
    const json = JSON.stringify(feature.fit?.(examples, { excludedWords }));
    return { name, plugin: registry.ownerOf('features', name) ?? '', fitted: json && JSON.parse(json) };
  } catch (cause) {
    throw registry.blame('features', name, cause);
  }
}

async function trainCrf(
  batch: Batch,
  gold: Uint8Array,
  { scheme, examples, threads, onProgress }: ModelPlan,
): Promise<Weights> {
  const { labels, forbidden }: Scheme = SCHEMES[scheme];
  const crf = await trainBatch(batch, {
    labels,
    forbidden,
    gold,
    sequenceWeights: weightsOf(examples),
    maxIterations: ITERATIONS,
    threads,
    tolerance: 1e-5,
    onProgress: ({ iteration }) => onProgress?.(iteration / ITERATIONS),
  });
  return { crf: crf.toBytes({ prune: NEGLIGIBLE_WEIGHT }) };
}

async function trainEncoder(
  batch: Batch,
  gold: Uint8Array,
  { examples, encoder, onProgress }: ModelPlan,
): Promise<Weights> {
  const kept = Math.min(1, (KEPT_ATTRIBUTES * batch.stepBounds.length) / batch.attributes.length);
  const settings = { ...ENCODER, kept, ...encoder };
  const head = await createHead(examples);
  const lesson = { batch, head, targets: settings.probabilities ?? gold, weights: weightsOf(examples) };
  const network = await trainNetwork(lesson, settings, onProgress);
  const crf = await createHead(examples, settings.temperature);
  return { crf: crf.toBytes(), encoder: saveNetwork(network, settings.mostAttributes) };
}

const weightsOf = (examples: readonly Example[]): number[] => examples.map(({ weight = 1 }) => weight);
