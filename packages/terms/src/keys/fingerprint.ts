import { mix } from '@bioterm/text/words';
import { ROW } from '../candidates/codes.js';
import type { Key, Keying } from './key-of.js';

// A term is known by a 64-bit polynomial hash of its key, held as two 32-bit halves. The hash of a phrase follows from
// those of its words, so no phrase is ever spelled out to be counted. Term ids are these hashes: they must not change.

const HIGH_BASE = 0x01000193;
const LOW_BASE = 0x2c1b3c6d;
const CASE_MARK = 0x5bd1e995;

/** A word's part in fingerprints: its two halves, each base to the power of its length, and its mark when alone. */
export class Row {
  readonly high: number = 0;
  readonly low: number = 0;
  readonly highPower: number = 1;
  readonly lowPower: number = 1;
  readonly mark: number;

  constructor({ text, caseMatters }: Key) {
    for (let index = 0; index < text.length; index++) {
      const letter = mix(1, text.charCodeAt(index));
      this.high = (Math.imul(this.high, HIGH_BASE) + letter) | 0;
      this.low = (Math.imul(this.low, LOW_BASE) + mix(2, letter)) | 0;
      this.highPower = Math.imul(this.highPower, HIGH_BASE);
      this.lowPower = Math.imul(this.lowPower, LOW_BASE);
    }
    this.mark = caseMatters ? CASE_MARK : 0;
  }

  /** Writes itself as row `entry` of a table. */
  put(rows: Int32Array, entry: number): void {
    const at = entry * ROW;
    rows[at] = this.high;
    rows[at + 1] = this.low;
    rows[at + 2] = this.highPower;
    rows[at + 3] = this.lowPower;
    rows[at + 4] = this.mark;
  }
}

/** Makes row `entry` of a table that of some other rows' keys, joined. */
export function joinRows(rows: Int32Array, parts: readonly number[], entry: number): void {
  const { high, low } = new Fingerprint().ofSpan(rows, parts, 0, parts.length);
  let [highPower, lowPower] = [1, 1];
  for (const part of parts) {
    highPower = Math.imul(highPower, rows[part * ROW + 2]);
    lowPower = Math.imul(lowPower, rows[part * ROW + 3]);
  }
  rows.set([parts.length === 1 ? high ^ rows[parts[0] * ROW + 4] : high, low, highPower, lowPower, 0], entry * ROW);
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hex = (half: number): string =>
  BYTES[half >>> 24] + BYTES[(half >> 16) & 255] + BYTES[(half >> 8) & 255] + BYTES[half & 255];

/** The fingerprint of a phrase. Hot loops fill one again and again. */
export class Fingerprint {
  constructor(
    public high = 0,
    public low = 0,
  ) {}

  static of(key: Key): Fingerprint {
    return Fingerprint.ofWords([new Row(key)]);
  }

  /** That of a phrase whose words have these rows. */
  static ofWords(words: readonly Row[]): Fingerprint {
    let high = 0;
    let low = 0;
    for (const word of words) {
      high = (Math.imul(high, word.highPower) + word.high) | 0;
      low = (Math.imul(low, word.lowPower) + word.low) | 0;
    }
    return new Fingerprint(words.length === 1 ? high ^ words[0].mark : high, low);
  }

  /** That of a term's id, or of a full form of it. */
  static ofTerm(idOrText: string, language: string, keying: Keying): Fingerprint {
    const halves = /^[a-z]{2}-([0-9a-f]{8})([0-9a-f]{8})$/.exec(idOrText);
    if (!halves || !idOrText.startsWith(language)) return Fingerprint.of(keying(idOrText.trim()));
    return new Fingerprint(parseInt(halves[1], 16) | 0, parseInt(halves[2], 16) | 0);
  }

  /** Becomes that of `words[start..end)`, each of which numbers one of `rows`. */
  ofSpan(rows: Int32Array, words: ArrayLike<number>, start: number, end: number): this {
    let high = 0;
    let low = 0;
    for (let token = start; token < end; token++) {
      const row = words[token] * ROW;
      high = (Math.imul(high, rows[row + 2]) + rows[row]) | 0;
      low = (Math.imul(low, rows[row + 3]) + rows[row + 1]) | 0;
    }
    this.high = end - start === 1 ? high ^ rows[words[start] * ROW + 4] : high;
    this.low = low;
    return this;
  }

  toString(): string {
    return hex(this.high) + hex(this.low);
  }
}
