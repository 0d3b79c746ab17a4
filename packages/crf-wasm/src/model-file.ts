import { CrfError } from './crf-error.js';
import { hashWords } from './hash.js';
import { checkLabelSet, wildWeight, type LabelSet, type Parameters } from './parameters.js';
import { quantise } from './quantise.js';

// The README gives the format. Typed arrays are little-endian wherever this runs.

const MAGIC = [...'BCRF'].map((letter) => letter.charCodeAt(0));
const VERSION = 1;
/** The 32-bit words that open the file. */
const Word = { version: 1, checksum: 2, fileBytes: 3, headerBytes: 4, count: 5 };

interface Header extends LabelSet {
  attributes: number;
  bits: 8 | 32;
  metadata?: unknown;
}

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;
const checksumOf = (file: ArrayBuffer): number => hashWords(new Int32Array(file, (Word.checksum + 1) * 4));

export function writeModelFile(parameters: Parameters<Float32Array>, prune: number | undefined): Uint8Array {
  if (prune !== undefined && !(prune >= 0)) throw new CrfError(`prune is ${prune}: give a number of 0 or more.`);
  const { labels, forbidden, metadata, transitions, weights } = parameters;
  const { hashes, rows } =
    prune === undefined
      ? { hashes: parameters.hashes, rows: weights }
      : quantise(parameters.hashes, weights, labels.length, prune);
  const header: Header = { labels, forbidden, attributes: hashes.length, bits: rows === weights ? 32 : 8, metadata };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const parts = [json, transitions, hashes, rows];

  let at = Word.count * 4;
  const file = new Uint8Array(parts.reduce((bytes, part) => bytes + padded(part.byteLength), at));
  for (const part of parts) {
    file.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += padded(part.byteLength);
  }
  file.set(MAGIC);
  const words = new Uint32Array(file.buffer);
  words[Word.version] = VERSION;
  words[Word.fileBytes] = file.length;
  words[Word.headerBytes] = json.length;
  words[Word.checksum] = checksumOf(file.buffer);
  return file;
}

function damaged(cause: string): CrfError {
  return new CrfError(`The model is damaged (${cause}): copy it again or train a new one.`);
}

/** Returns the opening words, once the file is known to be whole. */
function checkEnvelope(file: Uint8Array<ArrayBuffer>): Uint32Array {
  if (MAGIC.some((byte, at) => at < file.length && file[at] !== byte))
    throw new CrfError('This is not a CRF model: give a file that training wrote.');
  if (file.length < Word.count * 4) throw damaged(`cut short at ${file.length} bytes`);
  const words = new Uint32Array(file.buffer, 0, Word.count);
  if (words[Word.version] !== VERSION)
    throw new CrfError(
      `The model has format ${words[Word.version]} and this release reads format ${VERSION}: upgrade, or train it again.`,
    );
  const expected = words[Word.fileBytes];
  if (file.length < expected) throw damaged(`cut short at ${file.length} of ${expected} bytes`);
  if (file.length > expected || expected % 4 !== 0) throw damaged(`${file.length} bytes long, not ${expected}`);
  if (checksumOf(file.buffer) !== words[Word.checksum]) throw damaged('its checksum is wrong');
  return words;
}

function readHeader(json: Uint8Array): Header {
  try {
    const header = JSON.parse(new TextDecoder().decode(json)) as Header;
    checkLabelSet(header);
    if (Number.isInteger(header.attributes) && header.attributes >= 0 && [8, 32].includes(header.bits)) return header;
  } catch {
    // Reported below.
  }
  throw damaged('its header is unreadable');
}

function checkWeights(weights: Float32Array): Float32Array {
  const wild = wildWeight(weights);
  if (wild !== undefined) throw damaged(`it holds the weight ${wild}`);
  return weights;
}

export function readModelFile(bytes: Uint8Array | ArrayBuffer): Parameters {
  if (typeof bytes?.byteLength !== 'number') throw new CrfError('Give the bytes of a model file, as a Uint8Array.');
  // A copy, since the caller's bytes may not start at a multiple of four.
  const file = new Uint8Array(bytes as Uint8Array);
  const headerAt = Word.count * 4;
  const headerBytes = checkEnvelope(file)[Word.headerBytes];
  const { labels, forbidden, metadata, attributes, bits } = readHeader(file.subarray(headerAt, headerAt + headerBytes));

  const count = labels.length;
  const transitionsAt = headerAt + padded(headerBytes);
  const hashesAt = transitionsAt + count * count * 4;
  const rowsAt = hashesAt + attributes * 4;
  const rowsBytes = attributes * (bits === 8 ? count + 1 : count * 4);
  if (rowsAt + padded(rowsBytes) !== file.length) throw damaged('its header does not match its size');
  return {
    labels,
    forbidden,
    metadata,
    transitions: checkWeights(new Float32Array(file.buffer, transitionsAt, count * count).slice()),
    hashes: new Uint32Array(file.buffer, hashesAt, attributes),
    weights:
      bits === 8
        ? new Int8Array(file.buffer, rowsAt, rowsBytes)
        : checkWeights(new Float32Array(file.buffer, rowsAt, attributes * count)),
  };
}
