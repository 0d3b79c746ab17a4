import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BiotermError, messageOf } from '@bioterm/core';
import type { FileRecord } from './read-file.js';

const WINDOW_BYTES = 2 ** 18;
/** The file holds a record as JSON, a line feed and its text. A text is slow to escape, and outside the JSON needs none. */
const LINE_FEED = 10;

/** A list of records that can move to a temporary file. The file has no name, so nothing is ever left behind. */
export class Spool {
  private held: FileRecord[] = [];
  /** Record i, if it is in the file, lies at bytes [bounds[i], bounds[i + 1]). The `held` follow those in the file. */
  private readonly bounds = [0];
  private file: number | undefined;
  /** Holds the bytes [windowStart, windowEnd) of the file when it is read, and those on their way when it is written. */
  private window = Buffer.alloc(0);
  private windowStart = 0;
  private windowEnd = 0;
  private lastIndex = -1;

  get length(): number {
    return this.bounds.length - 1 + this.held.length;
  }

  push(record: FileRecord): void {
    this.held.push(record);
  }

  at(index: number): FileRecord {
    const inFile = this.bounds.length - 1;
    if (this.file === undefined || index >= inFile) return this.held[index - inFile];
    const start = this.bounds[index];
    const end = this.bounds[index + 1];
    if (start < this.windowStart || end > this.windowEnd) {
      // Reading ahead pays only while records are taken in order.
      const length = Math.max(end - start, index === this.lastIndex + 1 ? WINDOW_BYTES : 0);
      this.windowStart = start;
      this.windowEnd = start + readSync(this.file, this.window, 0, length, start);
    }
    this.lastIndex = index;
    const feed = this.window.indexOf(LINE_FEED, start - this.windowStart);
    const record = JSON.parse(this.window.toString('utf8', start - this.windowStart, feed)) as FileRecord;
    record.document.text += this.window.toString('utf8', feed + 1, end - this.windowStart);
    return record;
  }

  /** Moves what is in memory to the file. */
  spill(): void {
    this.windowEnd = 0;
    let filled = 0;
    for (const record of this.held) {
      // Half a surrogate pair would not survive UTF-8, but it does survive JSON.
      const text = record.document.text.isWellFormed() ? record.document.text : '';
      const json = JSON.stringify(text ? { ...record, document: { ...record.document, text: '' } } : record);
      const mostBytes = 3 * (json.length + text.length) + 1;
      if (filled + mostBytes > this.window.length) {
        this.write(filled);
        filled = 0;
        if (mostBytes > this.window.length) this.window = Buffer.allocUnsafe(Math.max(mostBytes, 2 * WINDOW_BYTES));
      }
      const start = filled;
      filled += this.window.write(json, filled);
      this.window[filled++] = LINE_FEED;
      filled += this.window.write(text, filled);
      this.bounds.push(this.bounds[this.bounds.length - 1] + filled - start);
    }
    this.write(filled);
    this.held = [];
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }

  private write(length: number): void {
    try {
      writeFileSync((this.file ??= openNameless()), this.window.subarray(0, length));
    } catch (thrown) {
      const advice = 'Free some space there, or name another folder in TMPDIR.';
      throw new BiotermError('OUTPUT', `Large input needs room in ${tmpdir()} (${messageOf(thrown)}). ${advice}`);
    }
  }
}

function openNameless(): number {
  const path = join(tmpdir(), `bioterm-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
