import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Document } from '@bioterm/core';
import { readDocuments } from '@bioterm/formats';

/** A file in the data folder, unzipped. */
export function readBytes(data: string, file: string): Buffer {
  const bytes = readFileSync(join(data, file));
  return file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

export const readText = (data: string, file: string): string => readBytes(data, file).toString();

export const readLines = (data: string, file: string): string[] => readText(data, file).split('\n').filter(Boolean);

export const readRows = (data: string, file: string): string[][] =>
  readLines(data, file).map((line) => line.split('\t'));

export const readRecords = <Shape>(data: string, file: string): Shape[] =>
  readLines(data, file).map((line) => JSON.parse(line) as Shape);

export async function readCorpus(data: string, ...files: string[]): Promise<Document[]> {
  const documents: Document[] = [];
  const paths = files.map((file) => join(data, file));
  for await (const document of readDocuments(paths, { keepDuplicates: true })) documents.push(document);
  return documents;
}
