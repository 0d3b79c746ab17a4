import { readFileSync } from 'node:fs';
import { BiotermError, messageOf } from '@bioterm/core';

/** One folder a language. */
export const MODEL_FOLDER = new URL('../models/', import.meta.url);

/** Makes the loader of one kind of shipped model. It reads a language's file once, when first asked. */
export function shippedModel<Model>(
  name: string,
  decode: (bytes: Uint8Array) => Model | Promise<Model>,
  folder = MODEL_FOLDER,
): (language: string) => Promise<Model> {
  const loaded = new Map<string, Promise<Model>>();
  const load = async (path: string): Promise<Model> => {
    try {
      // At once: handing a small read to another thread takes longer than the read.
      return await decode(readFileSync(new URL(path, folder)));
    } catch (cause) {
      const message = `The shipped model ${path} cannot be read (${messageOf(cause)}). Install bioterm again.`;
      throw new BiotermError('MODEL', message, { cause });
    }
  };
  return (language) => {
    const model = loaded.get(language) ?? load(`${language}/${name}`);
    loaded.set(language, model);
    return model;
  };
}
