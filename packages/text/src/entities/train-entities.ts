import { BiotermError, type Document, type Segment } from '@bioterm/core';
import { trainBatch } from '@bioterm/crf-wasm';
import { hashText } from '../hash.js';
import { corpusLanguage } from '../languages/corpus-language.js';
import { buildSegment } from '../segment-builder.js';
import { metadataOf, TOLERANCE, type TrainingOptions } from '../trained-model.js';
import { entityAttributes } from './entity-attributes.js';
import { forbiddenAmong, labelAt, labelsFor } from './entity-labels.js';
import { splitPieces, type Pieces } from './pieces.js';

/** How to learn from a corpus whose labels differ from those that the model should give. */
export interface EntitySource {
  name: string;
  weight: number;
  /** The types that it leaves unmarked, so that any word outside its entities may be of them. */
  unmarked: readonly string[];
}

export interface EntityOptions extends TrainingOptions {
  /** The types to learn. By default all; an entity of any other type counts as unknown. */
  types?: readonly string[];
  sourceOf?: (document: Document) => EntitySource | undefined;
  /** Whether to use the shipped names of genes, diseases and chemicals, where the language has them. Default true. */
  gazetteer?: boolean;
}

/** The CRF's work grows with the square of four labels a type. */
const MOST_TYPES = 50;

/** Trains an entity tagger on documents that have `entities`, and gives its model file. */
export async function trainEntities(corpus: readonly Document[], options: EntityOptions = {}): Promise<Uint8Array> {
  const { l2 = 0.3, maxIterations = 150, minCount = 1, prune = 0, sourceOf, onProgress } = options;
  const documents = requireEntities(corpus);
  const language = await corpusLanguage(documents, options.language);
  const types =
    options.types ?? [...new Set(documents.flatMap(({ entities = [] }) => entities.map(({ type }) => type)))].sort();
  if (types.length > MOST_TYPES) {
    throw new BiotermError(
      'LIMIT',
      `The input has ${types.length} entity types, and ${MOST_TYPES} is the most. Merge some.`,
    );
  }
  const untitled = documents.map(({ id, text, sentences }) => ({ id, text, sentences }));
  const { segment, words } = buildSegment(untitled, [...documents.keys()], language);
  const pieces = splitPieces(segment, words.dictionary);
  const labels = labelsFor(types);
  const gold = new Uint8Array(pieces.words.length * labels.length);
  const sequenceWeights = new Float32Array(segment.inTitle.length);
  // An attribute that only one source has takes up its habits, and is absent in use.
  const habits = new Int32Array(pieces.words.length);

  documents.forEach((document, d) => {
    const source = sourceOf?.(document);
    const [first, last] = segment.sentenceBounds.subarray(d, d + 2);
    sequenceWeights.fill(source?.weight ?? 1, first, last);
    const outside = labels.filter((label) => label === 'O' || source?.unmarked.includes(label.slice(2)));
    for (const [piece, right] of rightLabels(document, segment, d, pieces, labels, outside)) {
      for (const label of right) gold[piece * labels.length + labels.indexOf(label)] = 1;
      if (source) habits[piece] = hashText(source.name);
    }
  });

  const gazetteer = language.hasEntities && options.gazetteer !== false;
  const model = await trainBatch(await entityAttributes(segment, pieces, gazetteer, [habits]), {
    labels,
    gold,
    sequenceWeights,
    forbidden: forbiddenAmong(labels),
    l2,
    maxIterations,
    tolerance: TOLERANCE,
    threads: options.threads,
    minCount,
    metadata: { ...metadataOf('entities', language.code), gazetteer },
    onProgress: ({ iteration }) => onProgress?.(iteration / maxIterations),
  });
  return model.toBytes({ prune });
}

/** The labels that may be right for each piece of a document. Where an entity cannot be learned, any may. */
function rightLabels(
  { entities = [] }: Document,
  { sentenceBounds }: Segment,
  document: number,
  { bounds, starts, ends }: Pieces,
  labels: readonly string[],
  outside: readonly string[],
): Map<number, readonly string[]> {
  const right = new Map<number, readonly string[]>();
  const sorted = entities.toSorted((a, b) => a.start - b.start || b.end - a.end);
  for (let sentence = sentenceBounds[document], next = 0; sentence < sentenceBounds[document + 1]; sentence++) {
    const limit = bounds[sentence + 1];
    for (let start = bounds[sentence]; start < limit;) {
      while (sorted[next]?.end <= starts[start]) next++;
      const entity = sorted[next];
      if (!entity || entity.start >= ends[start]) {
        right.set(start++, outside);
        continue;
      }
      let end = start + 1;
      while (end < limit && starts[end] < entity.end) end++;
      const exact =
        entity.start === starts[start] && entity.end === ends[end - 1] && labels.includes(`S-${entity.type}`);
      for (let piece = start; piece < end; piece++)
        right.set(piece, exact ? [labelAt(piece, { start, end, type: entity.type })] : labels);
      start = end;
    }
  }
  return right;
}

/** The documents of a corpus that is labelled with entities. It is an error if there are none. */
export function requireEntities(corpus: readonly Document[]): Document[] {
  if (corpus.some(({ entities }) => entities?.length)) return corpus.filter(({ entities }) => entities);
  throw new BiotermError(
    'INPUT',
    'The input has no labelled entities. Give BIO files: a token and a tag such as B-Gene on each line.',
  );
}
