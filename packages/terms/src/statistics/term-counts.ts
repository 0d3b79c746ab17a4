import type { CorpusStatistics, Term, TermStatistics } from '@bioterm/core';
import { formsOf, type Forms } from '../evidence/forms.js';
import { Fingerprint } from '../keys/fingerprint.js';
import { DocumentTally } from './document-tally.js';
import { findNesting, type Nesting } from './nesting.js';
import { numberTerms, termsOf } from './number-terms.js';
import { Postings, type Mention } from './postings.js';
import { DOCUMENT_FREQUENCY, FREQUENCY, Tally } from './tally.js';
import type { IndexedSegment, Selection } from './term-index.js';
import { TermView } from './term-view.js';

/** The part of a term's logit that comes from its counts. */
export type Assess = (term: TermStatistics, corpus: CorpusStatistics) => number;

export interface CountOptions {
  multiWord?: boolean;
  reference?: Selection;
  assess?: Assess;
}

/** Spelling a term reads all its occurrences, so the result is kept for those that have this many. */
const WORTH_KEEPING = 32;
const MOST_KEPT = 20_000;

/** The statistics of one language in one scope. What only some measures read is worked out when first asked for. */
export class TermCounts implements CorpusStatistics {
  readonly language: string;
  readonly documentCount: number;
  readonly tokenCount: number;
  readonly referenceTokenCount: number;
  readonly referenceDocumentCount: number;
  readonly termCount: number;
  readonly meanTermCount: number;
  /** The sum of the terms' document frequencies. */
  readonly postingCount: number;
  readonly tally: Tally;
  readonly postings = new Postings(this);
  /** Per term: its entry in the selection's table. */
  readonly entries: Uint32Array;
  /** At an entry plus one: its term plus one. So a miss (-1) and an entry outside the scope both lead to -1. */
  readonly indices: Uint32Array;
  readonly isJudged: boolean;
  readonly assess?: Assess;
  private readonly reference?: DocumentTally;
  private readonly keptForms = new Map<number, Forms>();
  private keptNesting?: Nesting;

  constructor(
    readonly selection: Selection,
    { multiWord, reference, assess }: CountOptions = {},
  ) {
    const numbering = numberTerms(selection, multiWord);
    this.entries = numbering.entries;
    this.indices = numbering.indices;
    this.termCount = numbering.entries.length;
    this.tally = new Tally(selection, numbering);
    let postingCount = 0;
    for (let term = 0; term < this.termCount; term++) postingCount += this.tally.read(term, DOCUMENT_FREQUENCY);
    this.postingCount = postingCount;
    this.language = selection.language.code;
    this.documentCount = selection.documentCount;
    this.tokenCount = selection.tokenCount;
    this.meanTermCount = postingCount && postingCount / selection.documentCount;
    this.isJudged = selection.parts.every(({ segment }) => segment.judgement);
    this.assess = assess;
    this.reference = reference && new DocumentTally(reference);
    this.referenceTokenCount = reference?.tokenCount ?? 0;
    this.referenceDocumentCount = reference?.documentCount ?? 0;
  }

  get hasReference(): boolean {
    return this.reference !== undefined;
  }

  get nesting(): Nesting {
    return (this.keptNesting ??= findNesting(this));
  }

  /** The term of each of a segment's occurrences, or -1. */
  termsIn({ entries }: IndexedSegment, from?: number, to?: number): Int32Array {
    return termsOf(entries.read(from, to), this.indices);
  }

  term(index: number): TermView {
    return new TermView(this, index);
  }

  forEachNesting(visit: (part: number, container: number) => void): void {
    const { lists, partCounts } = this.nesting;
    for (const list of lists) {
      for (let at = 0; at < list.length;) {
        const container = list[at++];
        for (const end = at + partCounts[container]; at < end; at++) visit(list[at], container);
      }
    }
  }

  frequencyOf(term: number): number {
    return this.tally.read(term, FREQUENCY);
  }

  /** The term's counts on the other side of a contrast. */
  against(term: number): Term['against'] {
    if (!this.reference) return undefined;
    const { table } = this.reference.selection;
    if (table === this.selection.table) return this.reference.of(this.entries[term]);
    const { high, low } = this.fingerprintOf(term);
    return this.reference.of(table.find(high, low));
  }

  mentionsOf(term: number): Mention[] {
    return this.postings.of(term);
  }

  /** A caller that has the term's mentions may pass them. */
  formsOf(term: number, mentions?: readonly Mention[]): Forms {
    if (this.frequencyOf(term) < WORTH_KEEPING) return formsOf(mentions ?? this.mentionsOf(term));
    const forms = this.keptForms.get(term) ?? formsOf(mentions ?? this.mentionsOf(term));
    if (this.keptForms.size < MOST_KEPT) this.keptForms.set(term, forms);
    return forms;
  }

  fingerprintOf(term: number): Fingerprint {
    return this.selection.table.at(this.entries[term]);
  }

  idOf(term: number): string {
    return `${this.language}-${this.fingerprintOf(term).toString()}`;
  }

  /** The term with this id, or of which this is a full form. */
  find(idOrText: string): number | undefined {
    const { high, low } = Fingerprint.ofTerm(idOrText, this.language, this.selection.keying);
    const slot = this.indices[this.selection.table.find(high, low) + 1];
    return slot > 0 ? slot - 1 : undefined;
  }
}
