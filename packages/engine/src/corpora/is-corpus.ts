import type { Documents } from '../pipeline/batches.js';
import type { Corpus } from './corpus.js';

/** Tells a stored corpus from other documents, without loading the store's code. */
export function isCorpus(documents: Documents): documents is Corpus {
  return typeof documents === 'object' && 'verdictsIn' in documents;
}
