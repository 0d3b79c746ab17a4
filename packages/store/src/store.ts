import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { BiotermError, unknownName } from '@bioterm/core';
import { Analyses } from './analyses.js';
import { Connection } from './connection.js';
import { Curation } from './curation.js';
import { Documents } from './documents.js';
import { Intake } from './intake.js';
import { migrate } from './migrate.js';

export interface StoredCorpus {
  /** Not given to another corpus, even one of the same name. */
  readonly id: number;
  readonly name: string;
  /** The language that all its documents are taken to be in, if it is not detected for each. */
  readonly language: string | null;
  /** Grows with each change to the documents or their analysis. This is its value when the corpus was looked up. */
  readonly revision: number;
  readonly documents: Documents;
  readonly intake: Intake;
  readonly analyses: Analyses;
  readonly curation: Curation;
}

type Row = Pick<StoredCorpus, 'id' | 'name' | 'language' | 'revision'>;

const NAME = /^[^\p{Cc}]{1,100}$/u;

/** Named corpora in one file, which several processes may use at once. The file is made with the first corpus. */
export class Store {
  /** Absolute, which also keeps libsql from taking it for the address of a server. */
  readonly path: string;
  private connection?: Connection;

  constructor(path: string) {
    this.path = resolve(path);
  }

  corpora(): StoredCorpus[] {
    return this.select('ORDER BY name');
  }

  /** Names are matched whatever the case of their ASCII letters. */
  find(name: string): StoredCorpus | undefined {
    return this.select('WHERE name = ?', name.trim().normalize())[0];
  }

  get(name: string): StoredCorpus {
    const corpus = this.find(name);
    if (corpus) return corpus;
    const names = this.corpora().map((other) => other.name);
    const none = `There is no corpus in ${this.path}. Add one with "bioterm corpus add", or name another --store.`;
    throw new BiotermError('NOT_FOUND', names.length > 0 ? unknownName('corpus', name, names).message : none);
  }

  /** The corpus of this name, made if need be. */
  ensure(name: string): StoredCorpus {
    if (!NAME.test(name.trim())) throw new BiotermError('USAGE', 'A corpus needs a name of 1 to 100 characters.');
    this.connect().run('INSERT OR IGNORE INTO corpora (name) VALUES (?)', name.trim().normalize());
    return this.get(name);
  }

  setLanguage(name: string, language: string | null): void {
    const sql = 'UPDATE corpora SET language = ?, revision = revision + 1 WHERE id = ? AND language IS NOT ?';
    this.connect().run(sql, language, this.get(name).id, language);
  }

  /** Removes a corpus with its documents, decisions and vocabulary. */
  remove(name: string): void {
    const { id } = this.get(name);
    this.connect().run('DELETE FROM corpora WHERE id = ?', id);
  }

  /** In one statement, so that nothing is lost that another process adds meanwhile. */
  removeIfEmpty(name: string): void {
    const has = (table: string): string => `EXISTS (SELECT 1 FROM ${table} WHERE corpus = corpora.id)`;
    const sql = `DELETE FROM corpora WHERE id = ? AND NOT ${has('documents')} AND NOT ${has('vocabularies')}`;
    this.connect().run(sql, this.find(name)?.id ?? null);
  }

  /** Shows the work one state of the file, whatever other processes write meanwhile. */
  snapshot<Result>(work: () => Result): Result {
    return this.connect().read(work);
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private select(clause: string, ...values: string[]): StoredCorpus[] {
    if (!this.connection && !existsSync(this.path)) return [];
    const connection = this.connect();
    return connection.all<Row>(`SELECT id, name, language, revision FROM corpora ${clause}`, ...values).map((row) => ({
      ...row,
      documents: new Documents(connection, row.id),
      intake: new Intake(connection, row.id),
      analyses: new Analyses(connection, row.id),
      curation: new Curation(connection, row.id),
    }));
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const connection = new Connection(this.path);
    try {
      migrate(connection);
    } catch (error) {
      connection.close();
      throw error;
    }
    return (this.connection = connection);
  }
}
