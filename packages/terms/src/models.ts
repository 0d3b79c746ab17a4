import type { Pattern } from '@bioterm/core';
import { HashedTable, shippedModel } from '@bioterm/text/words';

/** One folder a language, and `biomedical` for what they share. */
export const MODEL_FOLDER = new URL('../models/', import.meta.url);

export const shipped = <Model>(
  name: string,
  decode: (bytes: Uint8Array) => Model | Promise<Model>,
): ((folder: string) => Promise<Model>) => shippedModel(name, decode, MODEL_FOLDER);

export const shippedTable = <Value>(name: string): ((folder: string) => Promise<HashedTable<Value>>) =>
  shipped(name, (bytes) => new HashedTable<Value>(bytes));

export const shippedPatterns = shipped('patterns.json', (bytes): Pattern[] =>
  Object.entries(JSON.parse(Buffer.from(bytes).toString()) as Record<string, number>).map(([tags, count]) => ({
    tags: tags.split(' '),
    count,
  })),
);
