import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built `bioterm` command, to be run by Node. */
export const COMMAND = fileURLToPath(new URL('../../dist/bin.js', import.meta.url));

/** A folder that lasts as long as this process. Its name has a space, as users' folders do. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bioterm tools '));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
