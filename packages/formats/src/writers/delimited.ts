import { inChunks } from './chunks.js';
import type { Cell, Table } from './table.js';

interface Dialect {
  opening: string;
  separator: string;
  lineEnd: string;
  escape(text: string): string;
}

/** Excel takes a file for UTF-8 only if it has a byte order mark. Records end as RFC 4180 says. */
export const CSV: Dialect = {
  opening: '\uFEFF',
  separator: ',',
  lineEnd: '\r\n',
  escape: (text) => (/[",;\t\r\n]/.test(text) ? quoted(text) : text),
};

/** One record a line, for tools such as `cut`. */
export const TSV: Dialect = {
  opening: '',
  separator: '\t',
  lineEnd: '\n',
  escape(text) {
    const line = text.replace(/[\t\r\n]+/g, ' ');
    return line.startsWith('"') ? quoted(line) : line;
  },
};

export function writeDelimited<Item>(
  { columns, items, about }: Table<Item>,
  { opening, separator, lineEnd, escape }: Dialect,
): AsyncIterable<Uint8Array> {
  // A comment line would break other readers, so how the table was made is the last cell of its first row.
  const note = about?.map(([name, value]) => `${name}: ${value}`).join('; ');
  const all = note
    ? [...columns, { name: 'about', value: (_: Item, index: number) => (index === 0 ? note : '') }]
    : columns;
  const written = (cell: Cell): string => (!cell || typeof cell === 'number' ? `${cell ?? ''}` : escape(inert(cell)));
  const lineOf = (item: Item, index: number): string => {
    let line = written(all[0].value(item, index));
    for (let column = 1; column < all.length; column++) line += separator + written(all[column].value(item, index));
    return line + lineEnd;
  };
  return inChunks(items, lineOf, { opening: opening + all.map(({ name }) => written(name)).join(separator) + lineEnd });
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe precedes it (OWASP, "CSV Injection"). */
function inert(text: string): string {
  return /^(?:\s*[=+@-]|[\t\r])/.test(text) ? `'${text}` : text;
}

function quoted(text: string): string {
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`;
}
