import { createWriteStream, rmSync } from 'node:fs';
import { realpath, rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { BiotermError } from '@bioterm/core';

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all: a failed or interrupted run leaves what was there before. */
export async function saveFile(path: string, chunks: Chunks): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    if (existing && !existing.isFile()) await pipeline(chunks, createWriteStream(path));
    else await replace(existing ? await realpath(path) : path, chunks, existing?.mode);
  } catch (cause) {
    const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new BiotermError('OUTPUT', `Cannot write ${path}: ${reason}.`, { cause }) : cause;
  }
}

async function replace(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  process.once('exit', () => rmSync(draft, { force: true }));
  await pipeline(chunks, createWriteStream(draft, { mode, flush: true }));
  // Reading goes on past a file that is cut short, and marks the run as failed.
  if (process.exitCode)
    throw new BiotermError('OUTPUT', `${path} was not written, because some input could not be read.`);
  await rename(draft, path);
}
