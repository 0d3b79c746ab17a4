import type { DocumentView, Emit, Registry } from '@bioterm/core';
import { BatchBuilder, hashAttribute, type Batch } from '@bioterm/crf-wasm';

/** A feature as a model records it. */
export interface FittedFeature {
  name: string;
  /** The plugin that added it. */
  plugin: string;
  fitted?: unknown;
}

const LARGEST_VALUE = 1e9;

/** One sequence an abstract and one step a sentence, with the attributes that the features give it. */
export function extractAttributes(
  abstracts: readonly DocumentView[],
  features: readonly FittedFeature[],
  registry: Registry,
): Batch {
  const builder = new BatchBuilder();
  const extractors = features.map(({ name, fitted }) => {
    return { feature: registry.get('features', name), fitted, seed: hashAttribute(name) | 0 };
  });
  let current = extractors[0];
  const emit: Emit = (attribute, value = 1) => {
    const code = typeof attribute === 'string' ? hashAttribute(attribute) : attribute;
    if (!Number.isInteger(code)) throw new Error(`It emitted ${attribute}: an attribute is a string or an integer.`);
    if (!(Math.abs(value) <= LARGEST_VALUE))
      throw new Error(`It gave the attribute ${attribute} the value ${value}: give a number up to 1e9.`);
    // Each feature's seed keeps its attributes apart from the others'. Saved models depend on this mixing.
    const mixed = Math.imul(code ^ current.seed, 0x9e3779b1);
    builder.add(mixed ^ (mixed >>> 15), value);
  };
  try {
    for (const { sentences } of abstracts) {
      for (const sentence of sentences) {
        for (current of extractors) current.feature.extract(sentence, emit, current.fitted);
        builder.endStep();
      }
      builder.endSequence();
    }
  } catch (cause) {
    throw registry.blame('features', current.feature.name, cause);
  }
  return builder.finish();
}
