import { BiotermError, type VocabularyLabel } from '@bioterm/core';
import { languageOf } from '../documents/fields.js';
import { cutShort } from '../input/cut-short.js';
import { isWorkbook } from '../input/file-kind.js';
import type { Source } from '../input/source.js';
import { findDialect, readRows } from '../tables/delimited.js';
import { isEmpty } from '../tables/header.js';
import type { Row } from '../tables/row-parser.js';
import { shortId } from './concept.js';
import { readList } from './list.js';
import { findLayout, NAMES, type Layout } from './table-layout.js';

/** A table of terms in a workbook or a delimited file, or a plain list. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const labels: VocabularyLabel[] = [];
  if (isWorkbook(source)) {
    const { readSheets } = await import('../tables/workbook.js');
    const sheets = (await readSheets(source)).map(({ rows }) => ({ rows, layout: findLayout(rows, 'cells') }));
    const headed = sheets.filter(({ layout }) => layout?.isNamed);
    for (const { rows, layout } of headed.length > 0 ? headed : sheets) if (layout) addRows(labels, rows, layout);
    return labels;
  }
  const { delimiter, rows } = findDialect(source, NAMES);
  const layout = findLayout(rows, delimiter === '\t' ? 'cells' : /\.csv(\.gz)?$/i.test(source.name) ? 'csv' : 'text');
  // No term holds a tab, so this is a table, though none of its columns has words.
  if (!layout && delimiter === '\t' && rows[0]?.cells.length > 1) return [];
  if (!layout || layout.width === 1) return readList(source);
  for await (const rows of readRows(source, delimiter)) addRows(labels, rows, layout);
  return labels;
}

function addRows(labels: VocabularyLabel[], rows: readonly Row[], layout: Layout): void {
  for (const row of rows) {
    if (row.number <= layout.headerNumber || isEmpty(row)) continue;
    if (row.quotes === 'open') throw cutShort(`a quote that opens at line ${row.number} never closes`);
    if (row.cells.length > layout.width && !isEmpty({ ...row, cells: row.cells.slice(layout.width) }))
      throw new BiotermError(
        'INPUT',
        `line ${row.number} has more cells than the first row. Put quotes around a term that holds the separator.`,
      );
    addRow(labels, row.cells, layout);
  }
}

function addRow(labels: VocabularyLabel[], cells: string[], layout: Layout): void {
  const cell = (column: number | undefined): string => (column === undefined ? '' : (cells[column]?.trim() ?? ''));
  if (isYes(cell(layout.obsolete))) return;
  const ownId = cell(layout.id);
  const id = ownId.startsWith('http')
    ? shortId(ownId)
    : ownId || (layout.terms.map(({ column }) => cell(column)).find(Boolean) ?? '');
  const rowLanguage = languageOf(cell(layout.language) || undefined);
  const add = (text: string, preferred: boolean, language = rowLanguage): void => {
    labels.push(language ? { id, text, preferred, language } : { id, text, preferred });
  };
  // Without a column to tell, the first of a concept's rows holds its preferred label.
  const preferred = layout.preferred === undefined ? !ownId || labels.at(-1)?.id !== id : isYes(cell(layout.preferred));
  for (const { column, language } of layout.terms) add(cell(column), preferred, language);
  for (const column of layout.synonyms)
    for (const synonym of cell(column).split(/[|;\n]/))
      if (synonym.trim() !== cell(layout.terms[0].column)) add(synonym.trim(), false);
}

function isYes(cell: string): boolean {
  return cell === '1' || (cell !== '' && cell !== '0' && /^(1[.,]0+|true|t|yes|y|oui|o|vrai|x)$/i.test(cell));
}
