import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Bytes to text: UTF-8, UTF-16 with a byte order mark, or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/**
 * A string with one character for each byte. Tags, separators and line breaks are ASCII, so they can be found in it,
 * and only what is kept need be decoded. It must not be trimmed: 0xA0 may be half of a letter.
 */
export type Undecoded = string;

export function decodeText(bytes: Undecoded): string {
  const isAscii = Buffer.byteLength(bytes) === bytes.length;
  return isAscii ? bytes : decode(Buffer.from(bytes, 'latin1'));
}

export function unixLines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
