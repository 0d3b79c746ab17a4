// A model file is gzip, whose checksum shows damage, around one line of JSON and then the arrays that the line counts:
// the CRF's own file and, if there is an encoder, its hashes, layers and embeddings, little-endian.
import { gunzipSync, gzipSync } from 'node:zlib';
import { BiotermError } from '@bioterm/core';
import type { EncoderWeights } from '../encoder/encoder-weights.js';
import type { SchemeName } from '../labels/schemes.js';
import type { FittedFeature } from '../views/extract-attributes.js';

export interface ModelContents {
  scheme: SchemeName;
  /** Those of the training documents. */
  languages: string[];
  features: FittedFeature[];
  crf: Uint8Array;
  /** Stands between the features and the CRF. */
  encoder?: EncoderWeights;
}

interface Header extends Omit<ModelContents, 'crf' | 'encoder'> {
  kind: string;
  version: number;
  encoder?: Pick<EncoderWeights, 'shape' | 'unit'>;
  sizes: number[];
}

const KIND = 'bioterm sections';
const VERSION = 1;
const MOST_BYTES = 256 * 2 ** 20;

export function writeModelFile({ crf, encoder, ...described }: ModelContents): Uint8Array {
  const arrays = [crf, ...(encoder ? [encoder.hashes, encoder.layers, encoder.embeddings] : [])];
  const header: Header = {
    kind: KIND,
    version: VERSION,
    ...described,
    encoder: encoder && { shape: encoder.shape, unit: encoder.unit },
    sizes: arrays.map(({ byteLength }) => byteLength),
  };
  const parts = arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...parts]));
}

export function readModelFile(file: Uint8Array, name: string): ModelContents {
  const { header, body } = unpack(file, name);
  const { version, scheme, languages, features, encoder, sizes } = header;
  if (version > VERSION) {
    throw new BiotermError('MODEL', `${name} was made by a newer bioterm (model version ${version}). Update bioterm.`);
  }
  let at = 0;
  const [crf, hashes, layers, embeddings] = sizes.map((size) => new Uint8Array(body.subarray(at, (at += size))).buffer);
  return {
    scheme,
    languages,
    features,
    crf: new Uint8Array(crf),
    encoder: encoder && {
      ...encoder,
      hashes: new Uint32Array(hashes),
      layers: new Float32Array(layers),
      embeddings: new Int8Array(embeddings),
    },
  };
}

function unpack(file: Uint8Array, name: string): { header: Header; body: Uint8Array } {
  try {
    const bytes = gunzipSync(file, { maxOutputLength: MOST_BYTES, chunkSize: 2 ** 20 });
    const end = bytes.indexOf('\n');
    const header = JSON.parse(bytes.toString('utf8', 0, end)) as Header;
    if (header.kind !== KIND) throw new Error(`Its kind is ${header.kind}.`);
    return { header, body: bytes.subarray(end + 1) };
  } catch (cause) {
    const fix = 'Copy it again, or make one with `bioterm train sections`.';
    throw new BiotermError('MODEL', `${name} is damaged or is not a section model. ${fix}`, { cause });
  }
}
