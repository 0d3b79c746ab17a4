import type { Span } from '@bioterm/core';
import type { Passage } from './passage.js';
import { Trait } from './word-traits.js';

/** What a line break says about the sentence that it interrupts. */
export type LineBreak =
  /** A blank line. */
  | 'paragraph'
  /** The line is full, so the break may be no more than wrapping. */
  | 'wrap'
  /** The writer chose to end the line. */
  | 'chosen';

const LINE = /([^\n\r\f\u2028\u2029]*)([\n\r\f\u2028\u2029]\s*|$)/g;
const ONE_BREAK = /^(?:\r\n|[\n\r\f\u2028])[^\n\r\f\u2028\u2029]*$/;
/** The widths at which people wrap text. */
const NARROWEST = 20;
const WIDEST = 200;
/** Text set in a proportional font has lines of unequal length. */
const SLACK = 0.8;

/** The line breaks within a span, by the offset of the first character after each. */
export function findLineBreaks(text: string, { start, end }: Span): Map<number, LineBreak> | undefined {
  const body = text.slice(start, end);
  if (!/[\n\r\f\u2028\u2029]/.test(body)) return undefined;
  // A section may start in the middle of a line.
  const before = text.slice(Math.max(0, start - WIDEST), start);
  const indent = before.length - 1 - Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r'));

  const lines = Array.from(body.matchAll(LINE), ({ 0: whole, 1: line, 2: gap, index }) => ({
    width: line.trimEnd().length + (index === 0 ? indent : 0),
    next: index + whole.length,
    single: ONE_BREAK.test(gap),
  }));
  const widest = lines.reduce((most, { width }) => Math.max(most, width), 0);
  const wrapped = widest >= NARROWEST && widest <= WIDEST;
  return new Map(
    lines.map(({ width, next, single }): [number, LineBreak] => {
      if (!single) return [start + next, 'paragraph'];
      const nextWord = body.slice(next, next + WIDEST).search(/[ \n\r]|$/);
      return [start + next, wrapped && width + 1 + nextWord > SLACK * widest ? 'wrap' : 'chosen'];
    }),
  );
}

/** Whether a line break after the token `last` ends a title or a list item that has no full stop. */
export function breakEndsSentence(passage: Passage, lineBreak: LineBreak, first: number, last: number): boolean {
  if (lineBreak === 'paragraph') return true;
  const next = last + 1;
  if (startsItem(passage, next))
    return lineBreak === 'chosen' || startsItem(passage, first) || passage.form(last) === ':';
  const leadsOn = passage.is(last, Trait.Linking | Trait.Pause | Trait.Opening | Trait.Hyphenated | Trait.Stop);
  if (lineBreak === 'wrap') {
    const opens =
      passage.is(next, Trait.Opener) && !passage.is(next, Trait.Initial) && passage.is(next + 1, Trait.LowerCase);
    return opens && !leadsOn && !passage.is(last, Trait.Quote | Trait.Bullet);
  }
  if (leadsOn && !/^[:%]$/.test(passage.form(last))) return false;
  // In a list of phrases in lower case, each line is an item.
  if (passage.is(next, Trait.StartsLow)) return passage.is(first, Trait.StartsLow) && !passage.is(next, Trait.Linking);
  return !passage.is(next, Trait.Pause | Trait.Closing | Trait.Stop);
}

function startsItem(passage: Passage, token: number): boolean {
  if (passage.is(token, Trait.Bullet)) return true;
  return passage.is(token, Trait.Number) && passage.form(token).length <= 2 && /^[.)]$/.test(passage.form(token + 1));
}
