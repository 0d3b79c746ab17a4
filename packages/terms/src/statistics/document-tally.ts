import { allocate } from '../memory/allocate.js';
import { forEachRun } from './for-each-run.js';
import type { Selection } from './term-index.js';

/** Only the frequency and document frequency of each entry, which is all that the other side of a contrast needs. */
export class DocumentTally {
  /** Per entry: those two, and the last document that had it. */
  private readonly rows: Uint32Array;

  constructor(readonly selection: Selection) {
    const rows = (this.rows = allocate(Uint32Array, 3 * selection.table.size));
    for (const part of selection.parts) {
      const entries = part.segment.entries.read();
      forEachRun(part, (from, to, serial) => {
        for (let at = from; at < to; at++) {
          const row = 3 * entries[at];
          rows[row]++;
          rows[row + 1] += +(rows[row + 2] !== serial);
          rows[row + 2] = serial;
        }
      });
    }
  }

  /** Zero for a miss (-1), and for an entry that came after the count. */
  of(entry: number): { frequency: number; documentFrequency: number } {
    const { rows } = this;
    if (entry < 0 || 3 * entry >= rows.length) return { frequency: 0, documentFrequency: 0 };
    return { frequency: rows[3 * entry], documentFrequency: rows[3 * entry + 1] };
  }
}
