import { BiotermError } from '@bioterm/core';

/** Sizes past which input is refused. Each lies well above what a real export holds. */
export const LIMITS = {
  /** Characters of text in one document. */
  documentText: 5 * 2 ** 20,
  /** Characters of one record or line as it stands in the file, after gzip. */
  record: 64 * 2 ** 20,
  /** Characters or bytes of a file whose format cannot be streamed, after gzip or zip. */
  wholeFile: 400 * 2 ** 20,
  /** Rows times columns of a sheet, up to its last value. */
  sheetCells: 50_000_000,
  /** Levels of XML elements. */
  nesting: 200,
} as const;

export function tooLarge(what: string, limit: number): BiotermError {
  return new BiotermError('LIMIT', `${what} is larger than the limit of ${limit / 2 ** 20} MB. Split it.`);
}
