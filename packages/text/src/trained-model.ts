import { BiotermError, messageOf } from '@bioterm/core';
import { loadModel, type Model } from '@bioterm/crf-wasm';
import { LANGUAGE_CODES } from './languages/index.js';

/** Attributes that differ in any way need a new version, beside the code for the old one. */
const ATTRIBUTE_VERSIONS = { tagger: 1, entities: 1, termhood: 1 };

export type ModelKind = keyof typeof ATTRIBUTE_VERSIONS;

/** A tagger of words or of entities, or the ranker of @bioterm/terms. */
export interface TrainedModel {
  kind: ModelKind;
  language: string;
  crf: Model;
}

export interface TrainingOptions {
  /** By default, that of most of the text. */
  language?: string;
  l2?: number;
  maxIterations?: number;
  /** Attributes seen less often are left out. */
  minCount?: number;
  /** Attributes whose weights all stay this close to 0 are left out. */
  prune?: number;
  /** The most threads to use. The model is the same for any number. */
  threads?: number;
  /** Hears what share of the iterations is done. */
  onProgress?: (share: number) => void;
}

/** Training stops when the loss falls by less than this share an iteration. Looser fits tag rare words worse. */
export const TOLERANCE = 2e-4;

export const metadataOf = (kind: ModelKind, language: string): object => ({
  kind,
  language,
  attributes: ATTRIBUTE_VERSIONS[kind],
});

/** Opens what the trainer of its kind gave. `name` is for messages. */
export async function openModel(bytes: Uint8Array, kind: ModelKind, name = 'The model'): Promise<TrainedModel> {
  const crf = await loadModel(bytes).catch((cause: unknown) => {
    throw new BiotermError('MODEL', `${name} cannot be used. ${messageOf(cause)}`, { cause });
  });
  const found = Object(crf.metadata) as { kind?: string; language?: string; attributes?: number };
  if (found.kind !== kind) {
    const maker = typeof found.kind === 'string' ? `"bioterm train ${found.kind}"` : 'something else';
    throw new BiotermError('MODEL', `${name} was made by ${maker}. Give a model from "bioterm train ${kind}".`);
  }
  const { language = '' } = found;
  if (found.attributes !== ATTRIBUTE_VERSIONS[kind] || !LANGUAGE_CODES.includes(language)) {
    throw new BiotermError('MODEL', `${name} was made by a later version of bioterm. Update, or train it again.`);
  }
  return { kind, language, crf };
}
