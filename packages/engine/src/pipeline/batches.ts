import type { Document } from '@bioterm/core';
import { gather } from '../gather.js';

/** A document, or only its text. Without an id it is numbered from 1. */
export type DocumentInput = string | (Omit<Document, 'id'> & { id?: string });

export type Documents = DocumentInput | Iterable<DocumentInput> | AsyncIterable<DocumentInput>;

/** About 700 abstracts: enough to spread the cost of each distinct word, few enough to keep threads evenly busy. */
const BATCH_CHARACTERS = 1_000_000;
const BATCH_DOCUMENTS = 5_000;

/** A string is iterable too, and nobody means its letters. */
const isOne = (documents: Documents): documents is DocumentInput =>
  typeof documents === 'string' || 'text' in documents;

export async function* batches(documents: Documents): AsyncGenerator<Document[]> {
  let batch: Document[] = [];
  let characters = 0;
  let position = 0;
  for await (const input of isOne(documents) ? [documents] : documents) {
    position++;
    const document = typeof input === 'string' ? { text: input } : input;
    batch.push(document.id === undefined ? { ...document, id: String(position) } : (document as Document));
    characters += document.text.length;
    if (characters >= BATCH_CHARACTERS || batch.length === BATCH_DOCUMENTS) {
      yield batch;
      batch = [];
      characters = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

/** For work that needs the whole input at once, such as training. */
export async function allDocuments(input: Documents): Promise<Document[]> {
  return (await gather(batches(input))).flat();
}
