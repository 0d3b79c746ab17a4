import type { Source } from '../input/source.js';
import { findDialect, readRows } from '../tables/delimited.js';
import type { Entry, FormatOptions } from './format.js';
import { columnNames } from './table-columns.js';
import { readTable } from './table-records.js';

/** A table whose cells are parted by commas, semicolons, tabs or bars. */
export function read(source: Source, options: FormatOptions): AsyncIterable<Entry> {
  const { delimiter } = findDialect(source, columnNames(options.columns));
  return readTable(readRows(source, delimiter), options, 'line');
}
