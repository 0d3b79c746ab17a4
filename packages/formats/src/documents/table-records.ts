import { cutShort } from '../input/cut-short.js';
import { isEmpty } from '../tables/header.js';
import type { Row } from '../tables/row-parser.js';
import { doiOf, languageOf, pmidOf, pmidWithin, yearOf } from './fields.js';
import type { Draft, Entry, FormatOptions } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, plainLines, titleOf } from './markup.js';
import {
  fieldNamed,
  findColumns,
  headerIndex,
  isProse,
  whyNoDocuments,
  type Columns,
  type Field,
} from './table-columns.js';

/** Called with each batch of rows, and without any at the end of the table. */
type RowReader = (rows?: Row[]) => Iterable<Entry>;
type Batches = AsyncIterable<Row[]> | Iterable<Row[]>;

/** The records of a table whose rows come in batches. The header is among the first batch that has any. */
export async function* readTable(batches: Batches, options: FormatOptions, unit: string): AsyncGenerator<Entry> {
  let reader: RowReader | undefined;
  for await (const batch of batches) {
    let rows = batch.filter((row) => !isEmpty(row));
    if (rows.length === 0) continue;
    if (!reader && isByRow(rows)) {
      reader = fieldsByRow(unit);
    } else if (!reader) {
      const index = headerIndex(rows, options.columns);
      const header = rows[index].cells;
      const columns = findColumns(header, options.columns);
      const passedOver = whyNoDocuments(header, columns);
      if (passedOver) return yield { passedOver };
      // A table whose columns are given by number may have no header, and then its first row is a record.
      const hasHeader = !/^\d+$/.test(options.columns?.text ?? '') || !isProse(header[columns.text ?? 0]);
      reader = fieldsByColumn(header, columns, unit, hasHeader);
      rows = rows.slice(hasHeader ? index + 1 : 0);
    }
    yield* reader(rows);
  }
  yield* reader?.() ?? [];
}

function fieldsByColumn(header: string[], columns: Columns, unit: string, hasHeader: boolean): RowReader {
  let previousWidth = header.length;
  return function* (rows) {
    for (const { cells, number, quotes, isUnfinished } of rows ?? []) {
      const place = `${unit} ${number}`;
      if (quotes === 'open') throw cutShort(`a quote that opens at ${place} never closes`);
      if (isUnfinished && cells.length < Math.min(previousWidth, header.length))
        throw cutShort(`${place} stops inside a row`);
      previousWidth = cells.length;
      // Exports that were pasted together repeat their header.
      if (hasHeader && cells.every((cell, i) => cell.trim() === header[i]?.trim())) continue;
      const isTooWide = cells.slice(header.length).some((cell) => cell.trim() !== '');
      if (isTooWide || (quotes === 'stray' && cells.length < header.length))
        yield {
          place,
          fault: `it has ${cells.length} cells under ${header.length} headings: a quote is missing or stray`,
        };
      else yield { place, draft: draftOf((field) => cells[columns[field] ?? -1]) };
    }
  };
}

/** Embase's "fields by row" has a field's name and value on each row. */
function isByRow(rows: Row[]): boolean {
  const fields = rows.slice(0, 200).map(({ cells }) => (cells.length > 1 ? fieldNamed(cells[0]) : undefined));
  return fields.includes('title') && new Set(fields.filter(Boolean)).size > 2;
}

function fieldsByRow(unit: string): RowReader {
  let open: { place: string; values: Partial<Record<Field, string>> } | undefined;
  const close = (record = open): Entry[] =>
    record ? [{ place: record.place, draft: draftOf((field) => record.values[field]) }] : [];
  return function* (rows) {
    for (const { cells, number, quotes } of rows ?? []) {
      if (quotes === 'open') throw cutShort(`a quote that opens at ${unit} ${number} never closes`);
      const field = fieldNamed(cells[0]);
      if (field === 'title') {
        yield* close();
        open = { place: `${unit} ${number}`, values: {} };
      }
      if (open && field) open.values[field] = cells.slice(1).filter(Boolean).join('; ');
    }
    if (!rows) yield* close();
  };
}

function draftOf(rawCell: (field: Field) => string | undefined): Draft {
  // An apostrophe keeps a spreadsheet from taking a cell for a formula.
  const cell = (field: Field): string | undefined =>
    rawCell(field)
      ?.trim()
      .replace(/^'(?=\s*[=+@-])/, '');
  const pmid = pmidOf(cell('pmid')) ?? pmidWithin(cell('pmid') || cell('link'));
  const keywords = cell('keywords') || cell('indexTerms');
  return {
    id: cell('id') || pmid || cell('accession'),
    title: titleOf(cell('title')),
    ...abstractOf(cell('text'), plainLines),
    year: yearOf(cell('year')),
    publicationLanguage: languageOf(cell('language')),
    pmid,
    doi: doiOf(cell('doi')),
    journal: plain(cell('journal')),
    keywords: listOf([keywords], keywords?.includes(';') ? ';' : ','),
    meshHeadings: listOf([cell('mesh')]),
  };
}
