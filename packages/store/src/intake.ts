import { isDeepStrictEqual } from 'node:util';
import type { Document } from '@bioterm/core';
import { Documents, type StoredDocument } from './documents.js';
import { Part } from './part.js';

/** What makes two records one paper. */
export interface IdentityRule {
  /** Two records are one paper when they share one of these and do not conflict. */
  keysOf(document: Document): string[];
  conflict(a: Document, b: Document): boolean;
  /** The document to keep when a record arrives for a paper that is stored. */
  replace(stored: Document[], arrived: Document): Document;
}

export interface Changes {
  added: number;
  replaced: number;
  unchanged: number;
}

/** What analysis reads. A change to anything else keeps the analysis. */
const ANALYSED = ['id', 'title', 'text', 'year', 'language', 'sections', 'sentences'] as const;

/** Adds, replaces and deletes the documents of a corpus. Each call changes all that it should or nothing. */
export class Intake extends Part {
  private readonly documents = new Documents(this.connection, this.corpus);
  private readonly changed = new Set<number>();

  /** With `byId`, a document also replaces those that have its `id`. `keys` are those of the documents that changed. */
  put(documents: readonly Document[], rule: IdentityRule, { byId = false } = {}): Changes & { keys: number[] } {
    const changes = { added: 0, replaced: 0, unchanged: 0 };
    this.changed.clear();
    this.write(() => {
      for (const document of documents) changes[this.putOne(document, rule, byId)]++;
      if (changes.unchanged === documents.length) return;
      this.listForSearch();
      this.advanceRevision();
    });
    return { ...changes, keys: [...this.changed] };
  }

  /** Gives the number of documents that were there to delete. */
  deleteByPmid(pmids: readonly string[]): number {
    return this.write(() => {
      const sql = 'DELETE FROM documents WHERE corpus = ? AND pmid IN (SELECT value FROM json_each(?))';
      const { changes } = this.connection.run(sql, this.corpus, JSON.stringify(pmids));
      if (changes > 0) this.advanceRevision();
      return changes;
    });
  }

  private putOne(arrived: Document, rule: IdentityRule, byId: boolean): keyof Changes {
    const identities = rule.keysOf(arrived);
    const same = samePapers(this.documents.list({ identities }), arrived, rule);
    const labelled = byId ? this.documents.list({ id: arrived.id }) : [];
    const [first, ...others] = new Map([...same, ...labelled].map((stored) => [stored.key, stored])).values();
    if (!first) {
      const sql = 'INSERT INTO documents (corpus, id, pmid, year) VALUES (?, ?, ?, ?)';
      this.fill(this.connection.run(sql, this.corpus, ...columnsOf(arrived)).id, arrived, identities);
      return 'added';
    }
    const earlier = same.map(({ document }) => document);
    const document = JSON.parse(JSON.stringify(rule.replace(earlier, arrived))) as Document; // As it will read back.
    if (others.length === 0 && isDeepStrictEqual(document, first.document)) return 'unchanged';
    for (const { key } of others) this.connection.run('DELETE FROM documents WHERE key = ?', key);
    this.update(first, document, rule.keysOf(document));
    return 'replaced';
  }

  private update({ key, document: earlier }: StoredDocument, document: Document, identities: string[]): void {
    this.connection.run('UPDATE documents SET id = ?, pmid = ?, year = ? WHERE key = ?', ...columnsOf(document), key);
    if (ANALYSED.some((field) => !isDeepStrictEqual(earlier[field], document[field]))) {
      this.connection.run('UPDATE documents SET edition = edition + 1, analysis = NULL WHERE key = ?', key);
    }
    this.connection.run('DELETE FROM contents WHERE key = ?', key);
    this.connection.run('DELETE FROM identities WHERE key = ?', key);
    this.fill(key, document, identities);
  }

  private fill(key: number, document: Document, identities: string[]): void {
    const { connection } = this;
    connection.run('INSERT INTO contents VALUES (?, ?)', key, JSON.stringify(document));
    this.changed.add(key);
    connection.run(
      'INSERT INTO identities SELECT ?, ?, value FROM json_each(?)',
      key,
      this.corpus,
      JSON.stringify(identities),
    );
  }

  /** FTS5 writes out a piece of index between any two statements here, so one statement for all is far quicker. */
  private listForSearch(): void {
    this.connection.run(
      `INSERT INTO search (rowid, title, text) SELECT key, json ->> 'title', json ->> 'text' FROM contents
       WHERE key IN (SELECT value FROM json_each(?)) ORDER BY key`,
      JSON.stringify([...this.changed]),
    );
  }
}

const columnsOf = ({ id, pmid, year }: Document): (string | number | null)[] => [id, pmid ?? null, year ?? null];

/** A record without identifiers can match several papers that differ in theirs. It then counts as the first alone. */
function samePapers(holders: StoredDocument[], arrived: Document, rule: IdentityRule): StoredDocument[] {
  const same: StoredDocument[] = [];
  for (const holder of holders) {
    const taken = [arrived, ...same.map(({ document }) => document)];
    if (!taken.some((document) => rule.conflict(document, holder.document))) same.push(holder);
  }
  return same;
}
