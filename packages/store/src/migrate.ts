import { BiotermError } from '@bioterm/core';
import type { Connection } from './connection.js';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

/** Brings an empty file or an older store to today's format. Any other file is refused untouched. */
export function migrate(connection: Connection): void {
  if (connection.read(() => formatOf(connection)) === MIGRATIONS.length) return;
  connection.execute('PRAGMA journal_mode = WAL'); // Readers and one writer then never wait for each other.
  connection.write(() => {
    // Asked again under the lock, as another process may have just done this.
    for (const step of MIGRATIONS.slice(formatOf(connection))) connection.execute(step);
    connection.execute(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

function formatOf(connection: Connection): number {
  const { path } = connection;
  if (connection.value('SELECT count(*) FROM sqlite_schema') === 0) return 0;
  if (connection.value('PRAGMA application_id') !== APPLICATION_ID) {
    throw new BiotermError('STORE', `${path} is another program's database. Name another file with --store.`);
  }
  const format = Number(connection.value('PRAGMA user_version'));
  if (format > MIGRATIONS.length) {
    const known = `this bioterm reads up to format ${MIGRATIONS.length}`;
    throw new BiotermError('STORE', `The store ${path} has format ${format}, and ${known}. Upgrade bioterm.`);
  }
  return format;
}
