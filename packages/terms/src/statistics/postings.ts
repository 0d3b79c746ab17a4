import { firstAbove } from '@bioterm/core';
import { allocate } from '../memory/allocate.js';
import { forEachRun } from './for-each-run.js';
import type { TermCounts } from './term-counts.js';
import type { IndexedSegment } from './term-index.js';

/** One occurrence of a term. The numbers are those within its segment, and `start` and `end` are tokens. */
export interface Mention {
  segment: IndexedSegment;
  occurrence: number;
  sentence: number;
  start: number;
  end: number;
}

/** A document, by its number in its segment. */
export interface Place {
  segment: IndexedSegment;
  document: number;
}

export function documentOf({ segment, sentence }: Pick<Mention, 'segment' | 'sentence'>): number {
  return firstAbove(segment.sentenceBounds, sentence) - 1;
}

export function mentionAt(segment: IndexedSegment, occurrence: number): Mention {
  const sentence = firstAbove(segment.occurrenceBounds, occurrence) - 1;
  const start = segment.tokenBounds[sentence] + segment.starts[occurrence];
  return { segment, occurrence, sentence, start, end: start + segment.lengths[occurrence] };
}

/** List `l` is `occurrences` from `bounds[l]` up to `bounds[l + 1]`. They are numbered through all segments. */
interface Inversion {
  bounds: Uint32Array;
  occurrences: Uint32Array;
}

/** Inverting the whole text takes as long as this many scans for a few terms, and four bytes an occurrence. */
const MOST_SCANS = 8;
const MOST_SCANNED_TERMS = 10_000;

/** Where each term occurs. The first few pages are found by scanning, and only then is the whole text inverted. */
export class Postings {
  private readonly scanned = new Map<number, Uint32Array>();
  private scans = 0;
  private inverted?: Inversion;
  private offsets?: Float64Array;

  constructor(private readonly counts: TermCounts) {}

  /** Finds together some terms that are about to be asked for. */
  prepare(terms: Uint32Array): void {
    if (this.inverted) return;
    const missing = terms.filter((term) => !this.scanned.has(term));
    if (missing.length === 0) return;
    if (++this.scans <= MOST_SCANS && missing.length <= MOST_SCANNED_TERMS) this.scan(missing);
    else this.invert();
  }

  /** In the order of the index, so those of a sentence and of a document come together. */
  of(term: number): Mention[] {
    if (!this.inverted) this.prepare(Uint32Array.of(term));
    const { parts } = this.counts.selection;
    const offsets = (this.offsets ??= Float64Array.from(parts, ({ segment }) => segment.firstOccurrence));
    const { bounds, occurrences } = this.inverted ?? { occurrences: this.scanned.get(term) ?? new Uint32Array() };
    const mentions: Mention[] = [];
    for (let at = bounds?.[term] ?? 0, end = bounds?.[term + 1] ?? occurrences.length; at < end; at++) {
      const { segment } = parts[firstAbove(offsets, occurrences[at]) - 1];
      mentions.push(mentionAt(segment, occurrences[at] - segment.firstOccurrence));
    }
    return mentions;
  }

  private scan(terms: Uint32Array): void {
    const { counts } = this;
    /** Per entry: its place in `terms`, plus one. */
    const slots = allocate(Uint16Array, counts.indices.length);
    terms.forEach((term, at) => (slots[counts.entries[term]] = at + 1));
    const { bounds, occurrences } = this.gather(terms.length, (at) => terms[at], slots);
    terms.forEach((term, at) => this.scanned.set(term, occurrences.subarray(bounds[at], bounds[at + 1])));
  }

  private invert(): void {
    const { termCount, indices } = this.counts;
    this.inverted = this.gather(termCount, (term) => term, indices.subarray(1));
    this.scanned.clear();
  }

  /** Sorts occurrences into `count` lists. `slots` gives each entry's list plus one, or 0. */
  private gather(count: number, termOf: (list: number) => number, slots: Uint16Array | Uint32Array): Inversion {
    const { counts } = this;
    // Each list's next free place is kept one further on, where it ends up as the list's upper bound.
    const bounds = allocate(Uint32Array, count + 2);
    for (let list = 0; list < count; list++) bounds[list + 2] = bounds[list + 1] + counts.frequencyOf(termOf(list));
    const occurrences = allocate(Uint32Array, bounds[count + 1]);
    for (const part of counts.selection.parts) {
      const { firstOccurrence } = part.segment;
      const entries = part.segment.entries.read();
      forEachRun(part, (from, to) => {
        for (let at = from; at < to; at++) {
          const slot = slots[entries[at]];
          if (slot > 0) occurrences[bounds[slot]++] = firstOccurrence + at;
        }
      });
    }
    return { bounds, occurrences };
  }
}
