import { BiotermError } from '@bioterm/core';
import type { Connection } from './connection.js';

/** Some tables of one corpus. */
export abstract class Part {
  constructor(
    protected readonly connection: Connection,
    protected readonly corpus: number,
  ) {}

  /** Writes all or nothing. */
  protected write<Result>(work: () => Result): Result {
    return this.connection.write(() => {
      if (this.connection.value('SELECT 1 FROM corpora WHERE id = ?', this.corpus)) return work();
      throw new BiotermError('NOT_FOUND', 'The corpus was removed while this ran.');
    });
  }

  protected advanceRevision(): void {
    this.connection.run('UPDATE corpora SET revision = revision + 1 WHERE id = ?', this.corpus);
  }
}
