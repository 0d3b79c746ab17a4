import type { Segment, Token } from '@bioterm/core';
import type { Model } from '@bioterm/crf-wasm';
import type { Lexicon } from '../lexicon/lexicon.js';
import { shippedModel } from '../shipped-model.js';
import { sharedKernel } from '../text-kernel.js';
import type { Words } from '../tokens/words.js';
import { openModel, type TrainedModel } from '../trained-model.js';
import { tagAttributes, type TagKnowledge } from './tag-attributes.js';
import { labelOf, readLabel } from './tag-labels.js';

export const loadTagger = shippedModel('tagger.crf', (bytes) => openModel(bytes, 'tagger'));

const knowledgeByModel = new WeakMap<Model, TagKnowledge>();

/** Tags every word. Those that came with a tag keep it. */
export function tagWords(
  words: Words,
  supplied: ReadonlyMap<number, Token>,
  { crf }: TrainedModel,
  lexicon: Lexicon,
): Required<Pick<Segment, 'tags' | 'verbForms'>> {
  const metadata = crf.metadata as { settled: [key: number, label: number][] };
  const knowledge = knowledgeByModel.get(crf) ?? { lexicon, settled: new Map(metadata.settled) };
  knowledgeByModel.set(crf, knowledge);
  const { batch, settled } = tagAttributes(words, knowledge);
  const meanings = crf.labels.map(readLabel);
  const kernel = sharedKernel().give({
    settled,
    path: crf.decodeBatch(batch),
    tagOfLabel: Uint8Array.from(meanings, ({ tag }) => tag),
    verbFormOfLabel: Uint8Array.from(meanings, ({ verbForm }) => verbForm),
  });
  kernel.run.joinLabels();
  const [tags, verbForms] = [kernel.take('tags', Uint8Array), kernel.take('verbForms', Uint8Array)];
  for (const [index, token] of supplied) {
    if (!token.tag) continue;
    const { tag, verbForm } = readLabel(labelOf(token.tag, token));
    if (tag !== tags[index] || verbForm) verbForms[index] = verbForm;
    tags[index] = tag;
  }
  return { tags, verbForms };
}
