import { BiotermError, type Document } from '@bioterm/core';
import type { Source } from '../input/source.js';

/** A document as its file gives it: it may lack an id. */
export interface Draft extends Omit<Document, 'id'> {
  id?: string;
  /** When the database last revised the record, as `YYYYMMDD`. */
  revised?: string;
}

/** What a reader finds: a record, a broken record, an order to delete one, or a part of the file that holds none. */
export type Entry =
  { place: string; draft: Draft } | { place: string; fault: string } | { deletedPmid: string } | { passedOver: string };

export interface FormatOptions {
  /** A table's columns, by name or by number from 1, where their names do not tell. */
  columns?: { id?: string; title?: string; text?: string; year?: string };
  /** A workbook's sheet, by name. */
  sheet?: string;
  /** Read an article's body after its abstract (JATS and BioC). */
  fullText?: boolean;
  /** Where a record also has its abstract in this language, read that one. */
  abstractLanguage?: string;
}

/** Entries one by one or, where records are quick to read, as many at a time as have arrived. */
export type Entries = AsyncIterable<Entry | Iterable<Entry>>;

export type Reader = (source: Source, options: FormatOptions) => Entries;

/** The error for a record that cannot be read, which costs the file nothing else. */
export function broken(cause: string): BiotermError {
  return new BiotermError('INPUT', cause);
}

/** The entry for one record, or for the reason that it is {@link broken}. */
export function entryAt(place: string, read: () => Draft): Entry {
  try {
    return { place, draft: read() };
  } catch (thrown) {
    if (thrown instanceof BiotermError) return { place, fault: thrown.message };
    throw thrown;
  }
}
