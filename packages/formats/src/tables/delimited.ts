import { readLines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { findHeader, isEmpty, type ColumnNames } from './header.js';
import { RowParser, type Row } from './row-parser.js';

const DELIMITERS = ['\t', ',', ';', '|'];
const SAMPLE_LINES = 200;

export interface Dialect {
  delimiter: string;
  /** The opening rows that are not empty. */
  rows: Row[];
  /** The header's position among them, or 0 if none is found. */
  header: number;
  /** How many fields the header names. */
  fields: number;
  /** The share of the later rows that are as wide as the header; 0 if that has a single cell. */
  regularity: number;
}

/** The separator under which the header names the most fields or, failing that, the rows are most alike in width. */
export function findDialect(source: Source, names: ColumnNames): Dialect {
  const lines = source.head.split('\n');
  const sample = lines.slice(0, source.isAllInHead ? SAMPLE_LINES : Math.min(SAMPLE_LINES, lines.length - 1) || 1);
  const dialects = DELIMITERS.filter((delimiter) => delimiter === '\t' || source.head.includes(delimiter)).map(
    (delimiter) => {
      const rows = new RowParser(delimiter).add(sample, sample.length === lines.length).filter((row) => !isEmpty(row));
      const { index, fields } = findHeader(rows, names);
      const header = Math.max(index, 0);
      const [first, ...later] = rows.slice(header).map(({ cells }) => cells);
      const width = first?.length ?? 0;
      const alike = later.filter((cells) => cells.length === width || (cells.length === width + 1 && !cells[width]));
      return { delimiter, rows, header, fields, regularity: width > 1 ? (alike.length + 1) / (later.length + 1) : 0 };
    },
  );
  return dialects.sort((a, b) => b.fields - a.fields || b.regularity - a.regularity)[0];
}

/** The rows of a delimited file, empty ones too, as many at a time as have arrived. */
export async function* readRows(source: Source, delimiter: string): AsyncGenerator<Row[]> {
  const parser = new RowParser(delimiter);
  for await (const { lines, last } of readLines(source)) yield parser.add(lines, last);
}
