import { BiotermError, type Document } from '@bioterm/core';
import { trainBatch } from '@bioterm/crf-wasm';
import { corpusLanguage } from '../languages/corpus-language.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { buildSegment } from '../segment-builder.js';
import { metadataOf, TOLERANCE, type TrainingOptions } from '../trained-model.js';
import { alignGold, coversWhole, goldTokens, rightLabels } from './align-gold.js';
import { restoreCase } from './restore-case.js';
import { findSettledWords } from './settled-words.js';
import { tagAttributes } from './tag-attributes.js';

export interface TaggerOptions extends TrainingOptions {
  /** How much a document counts. Default 1. */
  weightOf?: (document: Document) => number;
}

/** Trains a part-of-speech tagger on documents whose tokens have tags, and gives its model file. */
export async function trainTagger(corpus: readonly Document[], options: TaggerOptions = {}): Promise<Uint8Array> {
  const { l2 = 0.3, maxIterations = 100, minCount = 1, prune = 0, weightOf, onProgress } = options;
  const documents = requireTags(corpus);
  const language = await corpusLanguage(documents, options.language);
  // The tagger will meet bioterm's tokens, so it learns from those and not from the treebank's.
  const untokenised = documents.map(({ id, text, sentences }) => ({
    id,
    text,
    sentences: sentences?.map(({ start, end }) => ({ start, end })),
  }));
  const { segment, words: written } = buildSegment(untokenised, [...documents.keys()], language);
  const right = alignGold(segment, documents).map((gold, token) =>
    coversWhole(gold, segment, token) ? rightLabels(gold) : [],
  );
  const labels = [...new Set(right.flat())].sort();
  const lexicon = await loadLexicon(language.code);
  const words = restoreCase(written, lexicon);
  const sure = right.map((choices) => (choices.length === 1 ? labels.indexOf(choices[0]) : -1));
  const settledWords = findSettledWords(words, sure, lexicon);
  const { batch, settled } = tagAttributes(words, { lexicon, settled: settledWords });

  const tokenWeights = new Float32Array(right.length);
  const firstToken = (document: number): number => segment.tokenBounds[segment.sentenceBounds[document]];
  documents.forEach((document, d) => tokenWeights.fill(weightOf?.(document) ?? 1, firstToken(d), firstToken(d + 1)));
  const steps = [...right.keys()].filter((token) => !settled[token]);
  const gold = new Uint8Array(steps.length * labels.length);
  steps.forEach((token, step) => {
    for (const label of right[token].length > 0 ? right[token] : labels)
      gold[step * labels.length + labels.indexOf(label)] = 1;
  });
  const sequenceWeights = Array.from(batch.sequenceBounds.subarray(0, -1), (step) => tokenWeights[steps[step]]);
  const model = await trainBatch(batch, {
    labels,
    gold,
    sequenceWeights,
    l2,
    maxIterations,
    tolerance: TOLERANCE,
    threads: options.threads,
    minCount,
    metadata: { ...metadataOf('tagger', language.code), settled: [...settledWords] },
    onProgress: ({ iteration }) => onProgress?.(iteration / maxIterations),
  });
  return model.toBytes({ prune });
}

/** The documents that have tags. It is an error if none does. */
export function requireTags(corpus: readonly Document[]): Document[] {
  const documents = corpus.filter((document) => goldTokens(document).some(({ tag }) => tag));
  if (documents.length > 0) return documents;
  throw new BiotermError('INPUT', 'The input has no tagged words. Give CoNLL-U files with universal tags in column 4.');
}
