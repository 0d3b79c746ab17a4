import { BiotermError, messageOf } from '@bioterm/core';
import Database from 'libsql';

type Value = string | number | Uint8Array | null;

/** How long to wait for another writer, in milliseconds. */
const PATIENCE = 60_000;

/** What users can do about SQLite's result codes (sqlite.org/rescode.html). */
const ADVICE: [code: RegExp, advice: string][] = [
  [/FULL|IOERR/, 'cannot be written: the disk is full or failing. What it held is safe. Free some space and run again'],
  [/BUSY|LOCKED/, 'is being written by another program. Try again when that has finished'],
  [/READONLY|PERM/, 'is read-only. Check the permissions of the file and its folder'],
  [/NOTADB/, 'is not a bioterm store. Name another file with --store'],
  [/CORRUPT/, 'is damaged. Restore it from a backup'],
];

/** One SQLite connection, with cached statements and errors in the user's terms. */
export class Connection {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(readonly path: string) {
    try {
      this.database = new Database(path);
    } catch (cause) {
      const advice = 'Check that its folder exists and may be written to.';
      throw new BiotermError('STORE', `The store ${path} cannot be opened. ${advice}`, { cause });
    }
    // FULL makes a commit survive a power cut as well as a crash.
    this.execute(`PRAGMA busy_timeout = ${PATIENCE}; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL`);
  }

  execute(script: string): void {
    this.explained(() => this.database.exec(script));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.explained(() => this.prepared(sql).all(values) as Row[]);
  }

  /** The first column of the first row. */
  value<Result extends Value>(sql: string, ...values: Value[]): Result | undefined {
    const [row] = this.all<Record<string, Result>>(sql, ...values);
    return row && Object.values(row)[0];
  }

  run(sql: string, ...values: Value[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.explained(() => this.prepared(sql).run(values));
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Does all of the work's writes or none. */
  write<Result>(work: () => Result): Result {
    return this.transaction('IMMEDIATE', work);
  }

  /** Shows the work one state of the file, whatever others write meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.transaction('DEFERRED', work);
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  // libsql's own wrapper rolls back unasked. After a full disk SQLite already has, and that error hides the first.
  private transaction<Result>(mode: string, work: () => Result): Result {
    if (this.database.inTransaction) return work();
    this.execute(`BEGIN ${mode}`);
    try {
      const result = work();
      this.execute('COMMIT');
      return result;
    } finally {
      if (this.database.inTransaction) this.execute('ROLLBACK');
    }
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const { code = '' } = cause as { code?: string };
      const advice = ADVICE.find(([pattern]) => pattern.test(code))?.[1] ?? `failed: ${messageOf(cause)}`;
      throw new BiotermError('STORE', `The store ${this.path} ${advice}.`, { cause });
    }
  }
}
