import type { Evidence } from '../identity/identity.js';

/** Once every document has been taken, seen = read + merged + skipped + deleted. */
export interface ReadCounts {
  /** Those that held a record. */
  files: number;
  seen: number;
  read: number;
  /** Duplicates that were folded into another record. */
  merged: number;
  /** Broken or empty records. */
  skipped: number;
  /** Records that a later `DeleteCitation` withdrew. */
  deleted: number;
  /** Those of the read that have a title only. */
  withoutAbstract: number;
}

export interface Origin {
  file: string;
  /** Such as `line 12` or `row 3`. */
  place: string;
}

/** Everything that keeps a record or a file from coming out as a document of its own. */
export type Notice =
  | ({ kind: 'skipped'; cause: string } & Origin)
  | ({ kind: 'merged'; id: string; title?: string; into: Origin & { id: string }; evidence: Evidence } & Origin)
  /** An order to delete a PMID, whether or not the input holds it. A document that comes out with it is newer. */
  | { kind: 'deletion'; file: string; pmid: string }
  /** A file in no format that can be read, such as a PDF. */
  | { kind: 'unsupported'; file: string; cause: string }
  /** A file of which every record has a title only. */
  | { kind: 'no-abstracts'; file: string; records: number; advice: string };

/** First the bytes of all files are read, and then the records among them are handed on. A pipe's total is 0. */
export type OnProgress = (stage: 'bytes' | 'records', done: number, total: number) => void;

export interface Report {
  counts: ReadCounts;
  notify(notice: Notice): void;
  progress?: OnProgress;
}
