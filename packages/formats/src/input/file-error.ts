import { BiotermError, messageOf } from '@bioterm/core';
import { cutShort } from './cut-short.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder. Check the name.',
  ENOTDIR: 'no such file or folder. Check the name.',
  EACCES: 'permission to read it is denied.',
  EISDIR: 'this is a folder. Name a file in it.',
  Z_DATA_ERROR: 'the gzip data is damaged. Download the file again.',
  Z_BUF_ERROR: cutShort('its gzip data ends early').message,
};

/** Whatever went wrong with a file, as one line that starts with its name. */
export function fileError(name: string, thrown: unknown): BiotermError {
  const cause = CAUSES[(thrown as NodeJS.ErrnoException).code ?? ''] ?? messageOf(thrown);
  return new BiotermError(thrown instanceof BiotermError ? thrown.code : 'INPUT', `${name}: ${cause}`, {
    cause: thrown,
  });
}
