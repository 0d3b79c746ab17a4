import { BiotermError, type Document } from '@bioterm/core';
import type { Bioterm } from '@bioterm/engine';
import { readInputs, type InputOptions } from '../reading/inputs.js';

/** The documents of a command's files, or its stored corpus. */
export async function openInputs(
  engine: Bioterm,
  inputs: string[],
  options: InputOptions,
): Promise<Iterable<Document> | AsyncIterable<Document>> {
  const { corpus, store } = options;
  if (corpus === undefined) {
    if (inputs.length > 0) return readInputs(inputs, options);
    throw new BiotermError('USAGE', 'Name the input: files, folders, - for standard input, or --corpus NAME.');
  }
  if (inputs.length > 0) throw new BiotermError('USAGE', 'Give either files or --corpus, not both.');
  return (await engine.openStore(store)).get(corpus);
}
