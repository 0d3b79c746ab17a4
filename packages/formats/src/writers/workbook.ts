import { inChunks } from './chunks.js';
import { escapeXml } from './escape-xml.js';
import type { Cell, Column, Table } from './table.js';
import { packageParts, SPREADSHEET, STYLE, XML } from './workbook-parts.js';
import { ZipStream, type WritePiece } from './zip-stream.js';

/** Excel's limits: rows under a sheet's header, and characters in a cell. */
const SHEET_ROWS = 1_048_575;
const CELL_LENGTH = 32_767;
const CUT = ' [cut at the limit of a cell]';

/**
 * A table as xlsx (ECMA-376). Rows are zipped as they come, so a million terms need no more memory than fifty, and
 * those past a sheet's last row go on in another. Text is stored as text, which Excel takes for neither formula nor date.
 * write-excel-file takes all rows at once, and ExcelJS, which streams, depends on outdated packages.
 */
export async function* writeWorkbook<Item>({ name, columns, items, about }: Table<Item>): AsyncGenerator<Uint8Array> {
  const zip = new ZipStream();
  const sheetNames: string[] = [];
  const addSheet = (sheetName: string): WritePiece => zip.add(`xl/worksheets/sheet${sheetNames.push(sheetName)}.xml`);

  // No text holds a NUL once it is escaped, so one can mark where the next sheet starts.
  const rowOf = (item: Item, index: number): string =>
    (index > 0 && index % SHEET_ROWS === 0 ? '\0' : '') +
    row(
      columns,
      columns.map(({ value }) => value(item, index)),
      (index % SHEET_ROWS) + 2,
    );
  let write = addSheet(name);
  for await (const chunk of inChunks(items, rowOf, { opening: sheetStart(columns) })) {
    const mark = chunk.indexOf(0);
    if (mark >= 0) {
      write(chunk.subarray(0, mark));
      write(sheetEnd(columns), true);
      write = addSheet(`${name} ${sheetNames.length + 1}`);
      write(sheetStart(columns));
    }
    write(chunk.subarray(mark + 1));
    yield* await zip.take();
  }
  write(sheetEnd(columns), true);

  if (about) {
    const headings = [
      { name: 'setting', width: 22 },
      { name: 'value', width: 80, wraps: true },
    ];
    const rows = about.map((cells, i) => row(headings, cells.map(String), i + 2)).join('');
    addSheet('About')(sheetStart(headings) + rows + sheetEnd(headings), true);
  }
  for (const [path, xml] of Object.entries(packageParts(sheetNames))) zip.add(path)(XML + xml, true);
  yield* await zip.end();
}

type Heading = Omit<Column<unknown>, 'value'>;

function sheetStart(columns: Heading[]): string {
  const widths = columns.map(
    ({ name, width = Math.max(name.length + 5, 9) }, i) =>
      `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1"/>`,
  );
  return (
    `${XML}<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView workbookViewId="0">` +
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${widths.join('')}</cols><sheetData>${row(
      columns,
      columns.map(({ name }) => name),
      1,
    )}`
  );
}

function sheetEnd(columns: Heading[]): string {
  return `</sheetData><autoFilter ref="A1:${letterOf(columns.length - 1)}1"/></worksheet>`;
}

function row(columns: Heading[], cells: Cell[], number: number): string {
  const xml = cells.map((cell, i) => {
    if (cell === undefined || cell === '') return '';
    const start = `<c r="${letterOf(i)}${number}" s="${number === 1 ? STYLE.header : columns[i].wraps ? STYLE.wrapped : STYLE.plain}"`;
    if (Number.isFinite(cell)) return `${start}><v>${cell}</v></c>`;
    return `${start} t="inlineStr"><is><t xml:space="preserve">${cellText(String(cell))}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

/** Excel reads `_x0041_` as the letter A unless its underscore is written that way too (ECMA-376, ST_Xstring). */
function cellText(text: string): string {
  const fitted = text.length > CELL_LENGTH ? text.slice(0, CELL_LENGTH - CUT.length) + CUT : text;
  return escapeXml(fitted).replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
}

function letterOf(column: number): string {
  return (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
