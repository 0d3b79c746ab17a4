import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { BiotermError, messageOf } from '@bioterm/core';

/** A model file's path, or its bytes. */
export type ModelSource = string | Uint8Array;

/** A user's model as plain data, which can cross threads and machines. */
export interface ModelFile {
  /** A digest of its bytes. */
  id: string;
  name?: string;
  bytes: Uint8Array;
}

export async function readModelFile(source: ModelSource): Promise<ModelFile> {
  if (typeof source !== 'string') return { id: digestOf(source), bytes: source };
  const bytes = await readFile(source).catch((cause: unknown) => {
    throw new BiotermError('MODEL', `Cannot read the model ${source}: ${messageOf(cause)}.`, { cause });
  });
  return { id: digestOf(bytes), name: source, bytes };
}

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('base64url');

/** Every batch brings the same file, so a thread keeps the model that it opened last, with all it knows of words. */
export function keepingLatest<Model>(open: (file: ModelFile) => Promise<Model>): (file: ModelFile) => Promise<Model> {
  let latest: { file: ModelFile; model: Promise<Model> } | undefined;
  return (file) => {
    if (latest?.file.id !== file.id || latest.file.name !== file.name) latest = { file, model: open(file) };
    return latest.model;
  };
}
