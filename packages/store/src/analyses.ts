import type { StoredDocument } from './documents.js';
import { Part } from './part.js';

export interface StoredAnalysis {
  id: number;
  /** For each document that was analysed: its key, or 0 if it has since been replaced or deleted. */
  keys: number[];
}

/** The cached analysis of a corpus, in batches. The store does not look inside them. */
export class Analyses extends Part {
  /** Keeps the analysis of a batch, for those of its documents that are unchanged and still lack one. */
  save(version: string, documents: readonly Omit<StoredDocument, 'document'>[], data: Uint8Array): void {
    this.write(() => {
      const insert = 'INSERT INTO analyses (corpus, version, size, data) VALUES (?, ?, ?, ?)';
      const { id } = this.connection.run(insert, this.corpus, version, documents.length, data);
      const claim =
        'UPDATE documents SET analysis = ?, position = ? WHERE key = ? AND edition = ? AND analysis IS NULL';
      documents.forEach(({ key, edition }, position) => this.connection.run(claim, id, position, key, edition));
      this.advanceRevision();
    });
  }

  /** Drops the analyses of any other version, and those that serve no document any more. */
  prune(version: string): void {
    const stale = `FROM analyses WHERE corpus = ?
                   AND (version <> ? OR NOT EXISTS (SELECT 1 FROM documents WHERE analysis = analyses.id))`;
    if (!this.connection.value(`SELECT 1 ${stale}`, this.corpus, version)) return; // Takes no lock if there are none.
    this.write(() => {
      this.connection.run(`DELETE ${stale}`, this.corpus, version);
      this.advanceRevision();
    });
  }

  list(version: string): StoredAnalysis[] {
    const sql = `SELECT id, size, (SELECT json_group_array(json_array(position, key)) FROM documents
                                   WHERE analysis = analyses.id) AS places
                 FROM analyses WHERE corpus = ? AND version = ? ORDER BY id`;
    const rows = this.connection.all<{ id: number; size: number; places: string }>(sql, this.corpus, version);
    return rows.map(({ id, size, places }) => {
      const keys = new Array<number>(size).fill(0);
      for (const [position, key] of JSON.parse(places) as [number, number][]) keys[position] = key;
      return { id, keys };
    });
  }

  /** Call it in the same snapshot as `list`. */
  load(id: number): Uint8Array {
    const [{ data }] = this.connection.all<{ data: ArrayBuffer }>('SELECT data FROM analyses WHERE id = ?', id);
    return new Uint8Array(data);
  }
}
