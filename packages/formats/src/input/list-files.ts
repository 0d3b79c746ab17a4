import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError } from './file-error.js';
import type { Input } from './source.js';

/** Hidden files, what Office, Windows and macOS leave beside a user's own, and an output that is being written. */
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)|\.\w+\.\d+\.part$/i;

/** Replaces each folder with the files under it, in natural order, so that `update9` comes before `update10`. */
export async function listFiles(inputs: readonly Input[]): Promise<Input[]> {
  const files: Input[] = [];
  for (const input of inputs) {
    if (typeof input === 'string' && input !== '-' && (await isFolder(input))) await walk(input, [], files);
    else files.push(input);
  }
  return files;
}

/** In bytes, and 0 where that cannot be known. */
export async function sizeOf(input: Input): Promise<number> {
  if (typeof input !== 'string') return input.bytes.length;
  return stat(input).then(
    ({ size }) => size,
    () => 0,
  );
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (thrown) {
    throw fileError(path, thrown);
  }
}

async function walk(folder: string, ancestors: string[], files: Input[]): Promise<void> {
  const [real, entries] = await Promise.all([realpath(folder), readdir(folder, { withFileTypes: true })]).catch(
    (thrown: unknown) => Promise.reject(fileError(folder, thrown)),
  );
  if (ancestors.includes(real)) return;
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const entry of entries.filter(({ name }) => !LITTER.test(name)).sort((a, b) => compare(a.name, b.name))) {
    const path = join(folder, entry.name);
    // A link that leads nowhere is listed, to be named when it is read. A pipe or socket is no export, and would block.
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    if (target?.isDirectory()) await walk(path, [...ancestors, real], files);
    else if (!target || target.isFile()) files.push(path);
  }
}
