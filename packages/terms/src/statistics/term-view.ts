import type { ContextCounts, Term, TermStatistics } from '@bioterm/core';
import { EVIDENCE_UNIT, ZIPF_UNIT } from '../candidates/codes.js';
import * as column from './tally.js';
import type { TermCounts } from './term-counts.js';

/** One term's row, as measures read it. */
export class TermView implements TermStatistics {
  constructor(
    private readonly counts: TermCounts,
    private readonly index: number,
  ) {}

  get text(): string {
    return this.counts.formsOf(this.index).term;
  }

  get wordCount(): number {
    return Math.round(this.read(column.WORDS) / this.frequency);
  }

  get frequency(): number {
    return this.read(column.FREQUENCY);
  }

  get documentFrequency(): number {
    return this.read(column.DOCUMENT_FREQUENCY);
  }

  get patternShare(): number {
    return this.counts.selection.parts[0].segment.patternShares[this.read(column.PATTERN)];
  }

  get containerCount(): number {
    return this.counts.nesting.containerCounts[this.index];
  }

  get partCount(): number {
    return this.counts.nesting.partCounts[this.index];
  }

  get contexts(): ContextCounts {
    return {
      opensPhrase: this.read(column.OPENS_PHRASE),
      closesPhrase: this.read(column.CLOSES_PHRASE),
      wholePhrase: this.read(column.WHOLE_PHRASE),
      beforeBracket: this.read(column.BEFORE_BRACKET),
      abbreviated: this.read(column.ABBREVIATED),
    };
  }

  get generalFrequency(): number {
    return this.readFrequency(column.COMMONNESS);
  }

  get usualFrequency(): number {
    return this.readFrequency(column.USUALNESS);
  }

  /** The mean over its occurrences of the learned model's logit for the words in and around them. */
  get evidence(): number {
    return (this.counts.tally.evidenceOf(this.index) * EVIDENCE_UNIT) / this.frequency;
  }

  get probability(): number {
    const { assess, isJudged } = this.counts;
    if (!assess || !isJudged) throw undeclared('contexts');
    return 1 / (1 + Math.exp(-this.evidence - assess(this, this.counts)));
  }

  get referenceFrequency(): number {
    return this.against.frequency;
  }

  get referenceDocumentFrequency(): number {
    return this.against.documentFrequency;
  }

  private get against(): NonNullable<Term['against']> {
    const against = this.counts.against(this.index);
    if (!against) throw undeclared('reference');
    return against;
  }

  /** The relative frequency that a column's mean Zipf value stands for. */
  private readFrequency(at: number): number {
    if (!this.counts.isJudged) throw undeclared('contexts');
    return Math.exp(Math.LN10 * ((this.read(at) * ZIPF_UNIT) / this.frequency - 9));
  }

  private read(at: number): number {
    return this.counts.tally.read(this.index, at);
  }
}

const undeclared = (need: string): Error => new Error(`add needs: ['${need}'] to it, as it reads what that provides.`);
