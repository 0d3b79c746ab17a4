import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BiotermError, messageOf } from '@bioterm/core';

export type Numbers = Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array;

/** An array that may lie on disk. What is read is not to be changed. */
export interface Shelved<Values extends Numbers> {
  read(from?: number, to?: number): Values;
}

/** The array itself, or a copy if it would keep a larger buffer alive, as those from `v8.deserialize` do. */
export function own<Values extends Numbers>(values: Values): Values {
  return values.byteLength < values.buffer.byteLength ? (values.slice() as Values) : values;
}

const files = new FinalizationRegistry(closeSync);

/** Keeps arrays in memory up to some bytes, and the rest in a temporary file, which has no name to leave behind. */
export class Shelf {
  private file?: number;
  private fileLength = 0;

  constructor(private room: number) {}

  put<Values extends Numbers>(values: Values): Shelved<Values> {
    this.room -= values.byteLength;
    if (this.room >= 0) return held(own(values));
    return this.stored(values.constructor as new (length: number) => Values, values.length, this.write(values));
  }

  private stored<Values extends Numbers>(
    Kind: new (length: number) => Values,
    length: number,
    position: number,
  ): Shelved<Values> {
    return {
      read: (from = 0, to = length) => {
        const values = new Kind(to - from);
        readSync(this.open(), values, 0, values.byteLength, position + from * values.BYTES_PER_ELEMENT);
        return values;
      },
    };
  }

  /** Gives the position that they were written at. */
  private write(values: Numbers): number {
    try {
      for (let done = 0; done < values.byteLength;) {
        done += writeSync(this.open(), values, done, values.byteLength - done, this.fileLength + done);
      }
    } catch (cause) {
      const advice = 'Free some space there, or name another folder in TMPDIR.';
      throw new BiotermError('LIMIT', `So many terms need room in ${tmpdir()} (${messageOf(cause)}). ${advice}`);
    }
    return (this.fileLength += values.byteLength) - values.byteLength;
  }

  private open(): number {
    if (this.file !== undefined) return this.file;
    const path = join(tmpdir(), `bioterm-${randomUUID()}`);
    files.register(this, (this.file = openSync(path, 'wx+', 0o600)));
    unlinkSync(path);
    return this.file;
  }
}

function held<Values extends Numbers>(values: Values): Shelved<Values> {
  return { read: (from, to) => values.subarray(from, to) as Values };
}
