import { BiotermError, unknownName, type Document } from '@bioterm/core';
import { documentFormats } from '../documents/formats.js';
import { fileError } from '../input/file-error.js';
import { isBlank } from '../input/lines.js';
import { listFiles, sizeOf } from '../input/list-files.js';
import { nameOf, type Input } from '../input/source.js';
import { Papers } from './papers.js';
import { readFile, type FileOptions } from './read-file.js';
import type { Notice, OnProgress, ReadCounts, Report } from './report.js';

export const DOCUMENT_FORMATS = Object.keys(documentFormats);

export interface ReadOptions extends FileOptions {
  /** Yield every record as soon as it is read: nothing is merged and nothing deleted. */
  keepDuplicates?: boolean;
  onNotice?: (notice: Notice) => void;
  onProgress?: OnProgress;
}

export interface Reading extends AsyncIterable<Document> {
  /** Grows as the documents are taken. */
  readonly counts: ReadCounts;
}

/**
 * The documents of files, folders and uploads, to be iterated once. A broken record is reported and skipped. A file
 * that is cut short or unreadable costs no other record: its error is thrown after the last document.
 */
export function readDocuments(inputs: readonly Input[], options: ReadOptions = {}): Reading {
  const counts = { files: 0, seen: 0, read: 0, merged: 0, skipped: 0, deleted: 0, withoutAbstract: 0 };
  const documents = readAll(inputs, options, {
    counts,
    notify: options.onNotice ?? (() => {}),
    progress: options.onProgress,
  });
  return { counts, [Symbol.asyncIterator]: () => documents };
}

async function* readAll(inputs: readonly Input[], options: ReadOptions, report: Report): AsyncGenerator<Document> {
  if (options.from !== undefined && !DOCUMENT_FORMATS.includes(options.from))
    throw unknownName('input format', options.from, DOCUMENT_FORMATS);
  const files = await listFiles(inputs);
  const sizes = await Promise.all(files.map(sizeOf));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  // Gzip shrinks text to a third or less.
  const unzipped = sizes.reduce((sum, size, i) => sum + (nameOf(files[i]).endsWith('.gz') ? 3 * size : size), 0);
  const failures: BiotermError[] = [];
  const counted = (document: Document): Document => {
    report.counts.read++;
    if (isBlank(document.text)) report.counts.withoutAbstract++;
    return document;
  };

  const papers = new Papers(unzipped);
  try {
    let done = 0;
    for (const [i, file] of files.entries()) {
      const onPosition = (position: number): void => report.progress?.('bytes', done + position, total);
      try {
        for await (const batch of readFile(file, options, report, onPosition)) {
          for (const found of batch) {
            if (!options.keepDuplicates) papers.add(found);
            else if ('record' in found) yield counted(found.record.document);
          }
        }
      } catch (thrown) {
        // A full disk is no fault of the file.
        if (thrown instanceof BiotermError && thrown.code === 'OUTPUT') throw thrown;
        failures.push(fileError(nameOf(file), thrown));
      }
      done += sizes[i];
    }
    for (const document of papers.documents(report)) yield counted(document);
  } finally {
    papers.close();
  }
  if (failures.length > 0)
    throw new BiotermError(failures[0].code, failures.map(({ message }) => message).join('\n'), { cause: failures[0] });
}
