import { Registry } from '@bioterm/core';
import features from '@bioterm/features';
import { PAPER_FEATURES, readExamples, trainModel } from '@bioterm/sections';
import { readSet } from './corpora.js';

/** Lin et al.'s three features and three tags. */
export async function trainPaper(data: string): Promise<Uint8Array> {
  const documents = await readSet(data, 'structured-train');
  const examples = await readExamples(documents, { language: 'en', stages: ['entities'], withoutTrailers: true });
  return trainModel({ scheme: 'results', features: PAPER_FEATURES, examples }, new Registry([features]));
}
