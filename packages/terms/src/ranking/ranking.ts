import { compareText } from '../evidence/forms.js';
import { allocate, checkHeap } from '../memory/allocate.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { mapInTextOrder, termsAtOnce } from './in-text-order.js';

/** In place of a score, for a term that is to be left out. */
export const UNSCORED = -Infinity;

/** Fewer than this cost no less to find. */
const FIRST_STRETCH = 256;
const LONGEST_STRETCH = 1_000_000;
/** The heap that each term takes while a stretch is sorted, and while a tie is. */
const BYTES_TO_SORT = 32;
const BYTES_TO_SPELL = 200;

/** Terms by score; ties fall to frequency, then to the term's text. It is sorted only as far as it is read. */
export class Ranking {
  /** The terms. Those before `sorted` are in order of score and frequency, and those before `settled` in full order. */
  private readonly terms: Uint32Array;
  private sorted = 0;
  private settled = 0;

  constructor(
    readonly counts: TermCounts,
    /** Per term of `counts`. */
    readonly scores: Float64Array,
    keep?: (term: number) => boolean,
  ) {
    const terms = allocate(Uint32Array, counts.termCount);
    let size = 0;
    for (let term = 0; term < terms.length; term++)
      if (scores[term] !== UNSCORED && (!keep || keep(term))) terms[size++] = term;
    this.terms = terms.subarray(0, size);
  }

  get size(): number {
    return this.terms.length;
  }

  /** The terms at some places, from 0. */
  slice(from: number, to: number): Uint32Array {
    const end = Math.min(to, this.size);
    if (end > this.sorted)
      this.sortUpTo(Math.max(end, Math.min(8 * this.sorted, end + LONGEST_STRETCH), FIRST_STRETCH));
    while (this.settled < end)
      this.settleUpTo(this.endOfTie(Math.min(end, this.settled + termsAtOnce(this.counts)) - 1));
    return this.terms.slice(from, end);
  }

  /** From 1. Undefined for a term that was filtered out. */
  rankOf(term: number): number | undefined {
    return this.terms.includes(term) ? this.countBefore(term) + 1 : undefined;
  }

  /** How many of the list's terms come before a term, which need not be in the list. */
  countBefore(term: number): number {
    const place = this.terms.subarray(0, this.settled).indexOf(term);
    if (place >= 0) return place;
    return this.terms.reduce(
      (sum, other) => sum + +((this.compare(other, term) || this.compareTexts(other, term)) < 0),
      0,
    );
  }

  private readonly compare = (a: number, b: number): number =>
    this.scores[b] - this.scores[a] || this.counts.frequencyOf(b) - this.counts.frequencyOf(a);

  /** Two terms can be written alike, as a short form is in the documents that define it and in those that do not. */
  private compareTexts(a: number, b: number): number {
    const { counts } = this;
    return compareText(counts.formsOf(a).term, counts.formsOf(b).term) || compareText(counts.idOf(a), counts.idOf(b));
  }

  /** Brings to the front of the rest all that score at least a threshold, which a sample sets, and sorts them. */
  private sortUpTo(count: number): void {
    const { terms, scores } = this;
    while (this.sorted < Math.min(count, this.size)) {
      const rest = terms.subarray(this.sorted);
      const stride = Math.ceil(rest.length / 16_384);
      const sample = new Float64Array(Math.ceil(rest.length / stride)).map((_, at) => scores[rest[at * stride]]).sort();
      const threshold = sample.at(-2 - Math.ceil((1.2 * (count - this.sorted)) / stride)) ?? -Infinity;
      let front = 0;
      for (let at = 0; at < rest.length; at++) {
        const term = rest[at];
        if (scores[term] < threshold) continue;
        rest[at] = rest[front];
        rest[front++] = term;
      }
      checkHeap(front * BYTES_TO_SORT);
      rest.set(Array.from(rest.subarray(0, front)).sort(this.compare));
      this.sorted += front;
    }
  }

  private endOfTie(place: number): number {
    let end = place + 1;
    while (end < this.sorted && this.compare(this.terms[place], this.terms[end]) === 0) end++;
    return end;
  }

  /** Puts ties in the order of their texts. `end` is that of a tie. */
  private settleUpTo(end: number): void {
    const { terms, counts, settled } = this;
    const stretch = terms.slice(settled, end);
    counts.postings.prepare(stretch);
    if (stretch.length > FIRST_STRETCH) checkHeap(stretch.length * BYTES_TO_SPELL);
    /** Per term: where its tie begins. */
    const ties = new Uint32Array(stretch.length);
    for (let at = 1; at < stretch.length; at++)
      ties[at] = this.compare(stretch[at - 1], stretch[at]) ? at : ties[at - 1];
    const spelled = mapInTextOrder(stretch, (term, at) => {
      const tie = ties[at];
      const isAlone = tie === at && ties[at + 1] !== tie;
      return { term, tie, text: isAlone ? '' : counts.formsOf(term).term };
    });
    spelled.sort((a, b) => a.tie - b.tie || compareText(a.text, b.text) || this.compareTexts(a.term, b.term));
    spelled.forEach(({ term }, at) => (terms[settled + at] = term));
    this.settled = end;
  }
}
