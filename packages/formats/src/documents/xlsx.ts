import { BiotermError } from '@bioterm/core';
import type { Source } from '../input/source.js';
import { listColumns, nameKey } from '../tables/header.js';
import { readSheets } from '../tables/workbook.js';
import type { Entry, FormatOptions } from './format.js';
import { readTable } from './table-records.js';

/** Every sheet of a workbook, or the one that the caller names. */
export async function* read(source: Source, options: FormatOptions): AsyncGenerator<Entry> {
  const all = await readSheets(source);
  const sheets = all.filter(({ name }) => options.sheet === undefined || nameKey(name) === nameKey(options.sheet));
  if (options.sheet !== undefined && sheets.length === 0) {
    const names = listColumns(all.map(({ name }) => name));
    throw new BiotermError('INPUT', `there is no sheet ${JSON.stringify(options.sheet)}. The sheets are ${names}.`);
  }
  // A column that the caller names need not be on every sheet.
  const named = Object.values(options.columns ?? {})
    .filter((name) => name && !/^\d+$/.test(name))
    .map(nameKey);
  const having = sheets.filter(({ rows }) =>
    rows.slice(0, 50).some(({ cells }) => named.every((name) => cells.map(nameKey).includes(name))),
  );
  for (const { name, rows } of sheets) {
    const sheet = all.length > 1 ? `sheet ${JSON.stringify(name)}, ` : '';
    const own = having.length === 0 || having.some((other) => other.name === name) ? options : {};
    for await (const entry of readTable([rows], own, `${sheet}row`))
      yield 'passedOver' in entry ? { passedOver: sheet.replace(/, $/, ': ') + entry.passedOver } : entry;
  }
}
