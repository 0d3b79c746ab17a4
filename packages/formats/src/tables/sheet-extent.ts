import { BiotermError } from '@bioterm/core';
import { LIMITS } from '../input/limits.js';

/** The start tag of a row or a cell with its reference, and whether the element is empty. */
const ROW_OR_CELL = /<(?:[\w.-]+:)?(row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)[^<>]*?(\/>|><\/|>)/g;
const REFERENCE = /^([A-Z]*)(\d+)$/;
const LAST_ROW = 1_048_576;

/** The library fills in every cell up to the last value, and one stray value can stand 17 billion cells away. */
export function refuseVastSheet(xml: string): void {
  let row = 0;
  let rows = 0;
  let columns = 0;
  for (const [, element, reference, ending] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', number] = REFERENCE.exec(reference) ?? [];
    if (!(Number(number) <= LAST_ROW)) throw new Error(`no sheet has the place "${reference.slice(0, 20)}"`);
    if (element === 'row') row = Number(number);
    else if (ending === '>') {
      let column = 0;
      for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
      columns = Math.max(columns, column);
      rows = Math.max(rows, row, Number(number));
    }
  }
  if (rows * columns <= LIMITS.sheetCells) return;
  const limit = `past the limit of ${LIMITS.sheetCells / 1e6} million cells`;
  throw new BiotermError(
    'LIMIT',
    `a sheet spans ${rows} rows and ${columns} columns, ${limit}. Delete any stray cell far from its table.`,
  );
}
