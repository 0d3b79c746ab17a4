import type { Document } from '@bioterm/core';
import { Part } from './part.js';
import { searchExpression } from './search-expression.js';

export interface StoredDocument {
  /** Unique in the store, unlike the document's `id`, and kept when the document is replaced. */
  key: number;
  /** Grows when what analysis reads of the document changes. */
  edition: number;
  document: Document;
}

/** Each field narrows the choice. */
export interface DocumentFilter {
  /** Words that the title and text must all hold, in any case and with any accents. See `searchExpression`. */
  search?: string;
  id?: string;
  keys?: readonly number[];
  /** Those that have any of these identity keys. */
  identities?: readonly string[];
  /** Those that have no analysis. */
  unanalysed?: boolean;
}

const STREAM_PAGE = 500;

/** The documents of a corpus, in the order of their arrival. */
export class Documents extends Part {
  count(filter: DocumentFilter = {}): number {
    const [where, values] = this.conditions(filter);
    return Number(this.connection.value(`SELECT count(*) FROM documents WHERE ${where}`, ...values));
  }

  /** Documents without a year are left out. */
  countsByYear(): { year: number; documents: number }[] {
    const sql = 'SELECT year, count(*) AS documents FROM documents WHERE corpus = ? AND year NOT NULL GROUP BY year';
    return this.connection.all(sql, this.corpus);
  }

  /** At most `limit` documents, with keys above `after`. */
  list(filter: DocumentFilter = {}, { after = 0, limit = -1 } = {}): StoredDocument[] {
    const [where, values] = this.conditions(filter);
    const page = `SELECT key, edition FROM documents WHERE ${where} AND key > ? ORDER BY key LIMIT ?`;
    const sql = `SELECT key, edition, json FROM (${page}) JOIN contents USING (key) ORDER BY key`;
    return this.connection
      .all<{ key: number; edition: number; json: string }>(sql, ...values, after, limit)
      .map(({ key, edition, json }) => ({ key, edition, document: JSON.parse(json) as Document }));
  }

  /** Reads a page at a time, and holds no lock between pages. */
  *stream(filter: DocumentFilter = {}): Generator<StoredDocument> {
    const [where, values] = this.conditions(filter);
    const rows = this.connection.all<{ key: number }>(
      `SELECT key FROM documents WHERE ${where} ORDER BY key`,
      ...values,
    );
    for (let start = 0; start < rows.length; start += STREAM_PAGE) {
      yield* this.list({ keys: rows.slice(start, start + STREAM_PAGE).map(({ key }) => key) });
    }
  }

  private conditions({ search, id, keys, identities, unanalysed }: DocumentFilter): [string, (string | number)[]] {
    const each = '(SELECT value FROM json_each(?))';
    const match = searchExpression(search ?? '');
    // A unary plus keeps SQLite from walking the whole corpus where some keys are named.
    const conditions = [`${keys || identities || match ? '+' : ''}corpus = ?`];
    const values: (string | number)[] = [this.corpus];
    const add = (condition: string, ...more: (string | number)[]): void => {
      conditions.push(condition);
      values.push(...more);
    };
    if (match) add('key IN (SELECT rowid FROM search(?))', match);
    if (id !== undefined) add('id = ?', id);
    if (keys) add(`key IN ${each}`, JSON.stringify(keys));
    if (identities) {
      add(
        `key IN (SELECT key FROM identities WHERE corpus = ? AND identity IN ${each})`,
        this.corpus,
        JSON.stringify(identities),
      );
    }
    if (unanalysed) add('analysis IS NULL');
    return [conditions.join(' AND '), values];
  }
}
