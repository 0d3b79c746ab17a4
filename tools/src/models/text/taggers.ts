import type { Document } from '@bioterm/core';
import { trainTagger, type TaggerOptions } from '@bioterm/text';
import { barePhrases } from './bare-phrases.js';
import { readCorpus } from '../../data.js';
import { retag } from './penn-tags.js';

/** Each treebank with how much it counts. */
const ENGLISH = { 'genia-train': 1, 'genia-extra': 1, 'craft-train': 1, 'ewt-train': 0.3 };
const FRENCH = { 'sequoia-train': 1, 'gsd-dev': 0.3, 'pud-all': 0.15 };

async function train(
  data: string,
  treebanks: Record<string, number>,
  convert: (document: Document) => Document,
  options: TaggerOptions,
): Promise<Uint8Array> {
  const weights = new Map<Document, number>();
  for (const [name, weight] of Object.entries(treebanks)) {
    for (const document of (await readCorpus(data, `tagging/pos-${options.language}/${name}.conllu.gz`)).map(convert)) {
      weights.set(document, weight).set(barePhrases(document, 4), weight);
    }
  }
  return trainTagger([...weights.keys()], { ...options, weightOf: (document) => weights.get(document) ?? 1 });
}

export const englishTagger = (data: string): Promise<Uint8Array> =>
  train(data, ENGLISH, retag, { language: 'en', l2: 0.8, minCount: 3, prune: 0.12 });

export const frenchTagger = (data: string): Promise<Uint8Array> =>
  train(data, FRENCH, (document) => document, { language: 'fr', l2: 0.05, prune: 0.08 });
