import * as bits from '../candidates/codes.js';
import { allocate } from '../memory/allocate.js';
import { forEachRun } from './for-each-run.js';
import { termsOf, type Numbering } from './number-terms.js';
import type { Part, Selection } from './term-index.js';

/** The columns of a term's row. All are sums or maxima of integers, so the order of documents cannot change them. */
export const FREQUENCY = 0;
export const DOCUMENT_FREQUENCY = 1;
const LAST_DOCUMENT = 2;
export const PATTERN = 3;
export const WORDS = 4;
export const COMMONNESS = 5;
export const USUALNESS = 6;
export const OPENS_PHRASE = 7;
export const CLOSES_PHRASE = 8;
export const WHOLE_PHRASE = 9;
export const BEFORE_BRACKET = 10;
export const ABBREVIATED = 11;
/** The last two hold the evidence, as one double, since its sum may outgrow 32 bits. */
const COLUMNS = 14;
const EVIDENCE = 6;

/** Per column: where it lies in the word that packs a single occurrence. The flags keep their order from bit 0. */
const SHIFTS = Uint8Array.of(7, 7, 0, 0, 8, 16, 24, 0, 1, 2, 3, 4);
const MASKS = Uint8Array.of(1, 1, 0, 0, 255, 255, 255, 1, 1, 1, 1, 1);
const ONCE = 1 << SHIFTS[FREQUENCY];

/** The counts of a selection's terms. A repeated term has a row of 56 bytes; another, the 10 of its one occurrence. */
export class Tally {
  readonly repeatedCount: number;
  /** A row lies together, to cost one cache miss, and no branch waits for it. */
  private readonly rows: Uint32Array;
  private readonly doubles: Float64Array;
  private readonly singles: { packed: Int32Array; patterns: Uint32Array; evidence: Int16Array };

  constructor({ parts }: Selection, { repeatedCount, entries, indices }: Numbering) {
    this.repeatedCount = repeatedCount;
    this.rows = allocate(Uint32Array, repeatedCount * COLUMNS);
    this.doubles = new Float64Array(this.rows.buffer);
    const count = entries.length - repeatedCount;
    this.singles = {
      packed: allocate(Int32Array, count),
      patterns: allocate(Uint32Array, count),
      evidence: allocate(Int16Array, count),
    };
    for (const part of parts) this.add(part, termsOf(part.segment.entries.read(), indices));
  }

  read(term: number, column: number): number {
    const single = term - this.repeatedCount;
    if (single < 0) return this.rows[term * COLUMNS + column];
    if (column === PATTERN) return this.singles.patterns[single];
    return (this.singles.packed[single] >> SHIFTS[column]) & MASKS[column];
  }

  /** The sum over its occurrences. */
  evidenceOf(term: number): number {
    const single = term - this.repeatedCount;
    return single < 0 ? this.doubles[term * (COLUMNS / 2) + EVIDENCE] : this.singles.evidence[single];
  }

  /** Draws some terms' rows into the cache together, so that the misses overlap. What it gives means nothing. */
  warm(terms: Uint32Array): number {
    const { rows, repeatedCount } = this;
    let sum = 0;
    for (let at = 0; at < terms.length; at++) sum |= rows[terms[at] * COLUMNS * +(terms[at] < repeatedCount)];
    return sum;
  }

  private add(part: Part, terms: Int32Array): void {
    const { repeatedCount, rows, doubles, singles } = this;
    const { flags, judgement } = part.segment;
    const [wordCounts, patterns] = [part.segment.wordCounts.read(), part.segment.patterns.read()];
    const evidence = judgement?.evidence.read() ?? new Int16Array(terms.length);
    const commonness = judgement?.commonness.read() ?? new Uint8Array(terms.length);
    const usualness = judgement?.usualness.read() ?? commonness;
    forEachRun(part, (from, to, serial) => {
      for (let at = from; at < to; at++) {
        const term = terms[at];
        const place = flags[at];
        if (term >= repeatedCount) {
          const single = term - repeatedCount;
          singles.packed[single] =
            place | ONCE | (wordCounts[at] << 8) | (commonness[at] << 16) | (usualness[at] << 24);
          singles.patterns[single] = patterns[at];
          singles.evidence[single] = evidence[at];
        } else if (term >= 0) {
          const row = term * COLUMNS;
          rows[row + FREQUENCY]++;
          rows[row + DOCUMENT_FREQUENCY] += +(rows[row + LAST_DOCUMENT] !== serial);
          rows[row + LAST_DOCUMENT] = serial;
          rows[row + PATTERN] += (patterns[at] - rows[row + PATTERN]) * +(patterns[at] > rows[row + PATTERN]);
          rows[row + WORDS] += wordCounts[at];
          rows[row + COMMONNESS] += commonness[at];
          rows[row + USUALNESS] += usualness[at];
          rows[row + OPENS_PHRASE] += +((place & bits.OPENS_PHRASE) !== 0);
          rows[row + CLOSES_PHRASE] += +((place & bits.CLOSES_PHRASE) !== 0);
          rows[row + WHOLE_PHRASE] += +((place & bits.WHOLE_PHRASE) !== 0);
          rows[row + BEFORE_BRACKET] += +((place & bits.BEFORE_BRACKET) !== 0);
          rows[row + ABBREVIATED] += +((place & bits.ABBREVIATED) !== 0);
          doubles[term * (COLUMNS / 2) + EVIDENCE] += evidence[at];
        }
      }
    });
  }
}
