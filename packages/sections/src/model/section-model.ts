import { BiotermError, messageOf, type DocumentView, type Registry, type TextStage } from '@bioterm/core';
import { loadModel, type Batch, type Model } from '@bioterm/crf-wasm';
import { encode } from '../encoder/encode.js';
import { restoreNetwork } from '../encoder/encoder-weights.js';
import type { Network } from '../encoder/network.js';
import { allowedLabels, SCHEMES, type Scheme } from '../labels/schemes.js';
import type { SectionSet } from '../labels/section-set.js';
import { extractAttributes } from '../views/extract-attributes.js';
import { readModelFile, type ModelContents } from './model-file.js';

/** Features, perhaps an encoder, and a CRF on top. */
export class SectionModel {
  readonly scheme: Scheme;
  private readonly network?: Network;

  private constructor(
    readonly name: string,
    readonly contents: ModelContents,
    readonly crf: Model,
  ) {
    this.scheme = SCHEMES[contents.scheme];
    this.network = contents.encoder && restoreNetwork(contents.encoder);
  }

  /** `name` stands in messages. */
  static async fromBytes(bytes: Uint8Array, name = 'The model'): Promise<SectionModel> {
    const contents = readModelFile(bytes, name);
    const crf = await loadModel(contents.crf).catch((cause: unknown) => {
      throw new BiotermError('MODEL', `${name} cannot be used. ${messageOf(cause)}`, { cause });
    });
    return new SectionModel(name, contents, crf);
  }

  /** The stages of text analysis that its features read. Fails if one of them is not registered. */
  stages(registry: Registry): TextStage[] {
    return this.contents.features.flatMap(({ name, plugin }) => {
      const feature = registry.find('features', name);
      if (feature) return feature.needs ?? [];
      const need = `needs the feature "${name}" of plugin "${plugin}"`;
      throw new BiotermError('PLUGIN', `${this.name} ${need}. Load that plugin with --plugin.`);
    });
  }

  /** Sentences × labels, through all the abstracts. */
  probabilities(abstracts: readonly DocumentView[], registry: Registry, sets?: ArrayLike<SectionSet>): Float32Array {
    return this.crf.marginalsBatch(this.read(abstracts, registry, sets));
  }

  /** What the CRF reads. `sets` limits each sentence to some sections. */
  read(abstracts: readonly DocumentView[], registry: Registry, sets?: ArrayLike<SectionSet>): Batch {
    const attributes = extractAttributes(abstracts, this.contents.features, registry);
    const batch = this.network ? encode(this.network, attributes, this.scheme.labels.length) : attributes;
    return { ...batch, allowed: sets && allowedLabels(this.scheme, sets) };
  }
}
