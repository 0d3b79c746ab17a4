import { BiotermError, messageOf } from '@bioterm/core';
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { LIMITS, tooLarge } from '../input/limits.js';
import type { Source } from '../input/source.js';
import { isEmpty } from './header.js';
import type { Row } from './row-parser.js';
import { refuseVastSheet } from './sheet-extent.js';
import { unzipXmlParts } from './unzip.js';

export interface Sheet {
  name: string;
  /** Those that are not empty. */
  rows: Row[];
}

/** The sheets of an xlsx file that hold anything. */
export async function readSheets(source: Source): Promise<Sheet[]> {
  const bytes = await source.wholeBytes();
  const sheets = await parse(bytes).catch((thrown: unknown) => {
    if (thrown instanceof BiotermError) throw thrown;
    throw new BiotermError(
      'INPUT',
      `the workbook cannot be read (${messageOf(thrown)}). Save it again as xlsx or CSV.`,
    );
  });
  // Any number of cells may show one stored string.
  let characters = 0;
  for (const { data } of sheets)
    for (const cells of data) for (const cell of cells) if (typeof cell === 'string') characters += cell.length;
  if (characters > LIMITS.wholeFile) throw tooLarge("the text of the workbook's cells", LIMITS.wholeFile);
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, i) => ({ cells: cells.map(cellText), number: i + 1 })).filter((row) => !isEmpty(row)),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** The library would unzip without a limit, so it gets only the parts that were checked, in a zip without compression. */
async function parse(bytes: Buffer): Promise<{ sheet: string; data: unknown[][] }[]> {
  const parts = await unzipXmlParts(bytes);
  for (const part of Object.values(parts)) refuseVastSheet(part.toString('latin1'));
  const stored = zipSync(parts, { level: 0 });
  return readWorkbook(Buffer.from(stored.buffer, stored.byteOffset, stored.length));
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '').replace(/\r\n?/g, '\n');
}
