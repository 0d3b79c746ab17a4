import type { Row } from './row-parser.js';

/** For each field, the usual names of its column as {@link nameKey} writes them: the surest names first, in tiers. */
export type ColumnNames<Field extends string = string> = Record<Field, readonly RegExp[]>;

/** A title, a search query and blank rows may stand above the header. */
const ROWS_ABOVE = 50;
const LONGEST_NAME = 100;

/** A column's name without case, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  if (name.length > LONGEST_NAME) return '';
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, '');
}

export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell.trim() === '');
}

/** The columns that have the surest of a field's names. */
export function columnsNamed(header: readonly string[], tiers: readonly RegExp[]): number[] {
  const keys = header.map(nameKey);
  const tier = tiers.find((names) => keys.some((key) => names.test(key)));
  return keys.flatMap((key, column) => (tier?.test(key) ? [column] : []));
}

/** The first of the opening rows that name the most fields, and how many it names. */
export function findHeader(rows: readonly Row[], names: ColumnNames): { index: number; fields: number } {
  const patterns = Object.values(names);
  const best = { index: -1, fields: 0 };
  for (const [index, { cells }] of rows.slice(0, ROWS_ABOVE).entries()) {
    const keys = cells.map(nameKey).filter((key) => key !== '');
    const fields = patterns.filter((tiers) => tiers.some((tier) => keys.some((key) => tier.test(key)))).length;
    if (fields > best.fields) Object.assign(best, { index, fields });
  }
  return best;
}

/** A header as messages list it. */
export function listColumns(header: readonly string[]): string {
  const names = header.filter((name) => name.trim() !== '').map((name) => JSON.stringify(name.trim().slice(0, 40)));
  return names.slice(0, 60).join(', ') + (names.length > 60 ? ', …' : '');
}
