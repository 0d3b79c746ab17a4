import type { Items, Writer } from './chunks.js';
import { CSV, TSV, writeDelimited } from './delimited.js';

export type Cell = string | number | undefined;

export interface Column<Item> {
  name: string;
  value(item: Item, index: number): Cell;
  /** In a workbook, in characters. */
  width?: number;
  wraps?: boolean;
}

export interface Table<Item> {
  name: string;
  columns: Column<Item>[];
  items: Items<Item>;
  /** How the table was made. A workbook has this as a sheet of its own. */
  about?: [name: string, value: Cell][];
}

/** The writers for results that make a table. */
export function tableWriters<Results, Item>(
  tableOf: (results: Results) => Table<Item>,
): Record<'csv' | 'tsv' | 'xlsx', Writer<Results>> {
  return {
    csv: (results) => writeDelimited(tableOf(results), CSV),
    tsv: (results) => writeDelimited(tableOf(results), TSV),
    async *xlsx(results) {
      const { writeWorkbook } = await import('./workbook.js');
      yield* writeWorkbook(tableOf(results));
    },
  };
}
