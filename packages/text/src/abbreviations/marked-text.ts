import type { Segment, Span } from '@bioterm/core';
import { WordTable } from '../attributes/word-table.js';

/** What the rules for abbreviations ask of a token, as bits. */
export const enum Mark {
  Opening = 1,
  Closing = 2,
  Quote = 4,
  /** Between the items of an aside. */
  Separator = 8,
  /** No long form reaches back past it. */
  Barrier = 16,
}

const LONGEST_WORD = 120;

const MARKS = new Map(
  Object.entries({
    '( [': Mark.Opening,
    ') ]': Mark.Closing,
    '" \' “ ” ‘ ’ « »': Mark.Quote,
    // `or` parts two short forms, in English and in French.
    ', or ou': Mark.Separator,
    '; :': Mark.Separator | Mark.Barrier,
    '= .': Mark.Barrier,
  }).flatMap(([forms, mark]) => forms.split(' ').map((form) => [form, mark] as const)),
);

const table = new WordTable(1);

function describe(form: string, row: Int32Array): void {
  row[0] = form.length > LONGEST_WORD ? Mark.Barrier : form.length > 2 ? 0 : (MARKS.get(form) ?? 0);
}

/** A segment's tokens with their marks. */
export class MarkedText {
  readonly forms: readonly string[];
  readonly words: Uint32Array;
  private readonly marks: Int32Array;

  constructor(segment: Segment) {
    this.forms = segment.forms;
    this.words = segment.words;
    this.marks = table.rowsOf(segment, describe);
  }

  is(token: number, marks: number): boolean {
    return (this.marks[this.words[token]] & marks) !== 0;
  }

  form(token: number): string {
    return this.forms[this.words[token]];
  }

  /** Its tokens, with a space between each two. */
  join({ start, end }: Span): string {
    let text = this.form(start);
    for (let token = start + 1; token < end; token++) text += ` ${this.form(token)}`;
    return text;
  }

  /** The first token from `start` on that has one of these marks, or else `end`. */
  find(marks: number, start: number, end: number): number {
    const { words, marks: all } = this;
    while (start < end && (all[words[start]] & marks) === 0) start++;
    return start;
  }
}
