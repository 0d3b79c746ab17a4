import { buffer } from 'node:stream/consumers';
import { BiotermError, messageOf } from '@bioterm/core';
import GraphQLUpload from 'graphql-upload/GraphQLUpload.mjs';
import type { FileUpload } from 'graphql-upload/processRequest.mjs';

export const Upload = GraphQLUpload;
export type Upload = Promise<FileUpload>;

/** A file's name is only ever shown, and never taken for a path. */
export function readUploads(uploads: Upload[]): Promise<{ name: string; bytes: Uint8Array }[]> {
  const read = async ({ filename, createReadStream }: FileUpload): Promise<{ name: string; bytes: Uint8Array }> => ({
    name: filename,
    bytes: await buffer(createReadStream()),
  });
  return Promise.all(uploads.map(async (upload) => read(await upload))).catch((cause: unknown) => {
    throw new BiotermError('INPUT', `The upload failed: ${messageOf(cause)}`, { cause });
  });
}
