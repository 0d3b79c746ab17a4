import { BiotermError, type Document } from '@bioterm/core';
import { readDocuments, type Notice, type ReadCounts } from '@bioterm/formats';
import type { Additions } from '../corpora/add-documents.js';
import type { Corpus } from '../corpora/corpus.js';
import type { LeftOut } from './term-query.js';

export interface ImportRequest {
  /** Only the library's caller may name paths. */
  inputs: (string | { name: string; bytes: Uint8Array })[];
  from?: string;
  replaceIds?: boolean;
  /** Shared with the caller, which reads in it the bytes read, their total, the records stored and their total. */
  progress: Float64Array;
}

export interface Problem {
  file: string;
  place?: string;
  cause: string;
}

export interface ImportReport {
  records: ReadCounts;
  documents: Additions;
  problems: Problem[];
  leftOut: LeftOut[];
  /** Why some file could not be read to its end. All else was stored. */
  failure?: string;
}

export async function importFiles(corpus: Corpus, request: ImportRequest): Promise<ImportReport> {
  const { inputs, from, replaceIds, progress } = request;
  const deletions = new Set<string>();
  const report: Pick<ImportReport, 'problems' | 'leftOut' | 'failure'> = { problems: [], leftOut: [] };
  const onNotice = (notice: Notice): void => {
    const { kind, file } = notice;
    if (kind === 'deletion') deletions.add(notice.pmid);
    else if (kind === 'no-abstracts') report.problems.push({ file, cause: `It has no abstracts. ${notice.advice}` });
    else if (kind === 'skipped') report.problems.push({ file, place: notice.place, cause: notice.cause });
    else if (kind === 'unsupported') report.problems.push({ file, cause: notice.cause });
  };
  const reading = readDocuments(inputs, {
    from,
    onNotice,
    onProgress: (stage, done, total) => progress.set([done, total], stage === 'bytes' ? 0 : 2),
  });
  async function* readable(): AsyncGenerator<Document> {
    try {
      yield* reading;
    } catch (error) {
      if (!(error instanceof BiotermError)) throw error;
      report.failure = error.message;
    }
  }
  const onLeftOut = ({ id }: Document, language: string): unknown => report.leftOut.push({ id, language });
  const documents = await corpus.add(readable(), { replaceIds, deletions, onLeftOut });
  return { ...report, records: reading.counts, documents };
}
