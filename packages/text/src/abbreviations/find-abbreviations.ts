import type { Segment, Span, TokenRuns } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import { findLongForm } from './long-form.js';
import { Mark, MarkedText } from './marked-text.js';
import { PartsBefore } from './parts.js';
import { isAcronym, shortFormAt } from './short-form.js';

/** The most tokens in a long form, and between brackets. */
const LONGEST = 14;
const LONGEST_ASIDE = 40;

/** In tokens. */
interface Definition {
  short: Span;
  long: Span;
  /** The characters of the long form's first token that come before it. */
  offset: number;
}

/** Finds `long form (SF)` and `SF (long form)`. */
export function findAbbreviations(segment: Segment, language: Language): Required<Segment>['abbreviations'] {
  const pairs = new Definitions(segment, language).inSentences(segment.tokenBounds);
  // An aside may hold a definition before its own.
  pairs.sort((a, b) => a.short.start - b.short.start);
  const runs = (spans: Span[]): TokenRuns => ({
    starts: new Uint32Array(spans.map(({ start }) => start)),
    ends: new Uint32Array(spans.map(({ end }) => end)),
  });
  return {
    short: runs(pairs.map(({ short }) => short)),
    long: runs(pairs.map(({ long }) => long)),
    longOffsets: new Uint32Array(pairs.map(({ offset }) => offset)),
  };
}

class Definitions {
  private readonly text: MarkedText;
  private readonly parts: PartsBefore;

  constructor(
    segment: Segment,
    private readonly language: Language,
  ) {
    this.text = new MarkedText(segment);
    this.parts = new PartsBefore(this.text, language);
  }

  inSentences(bounds: Uint32Array): Definition[] {
    const pairs: Definition[] = [];
    for (let sentence = 1; sentence < bounds.length; sentence++) {
      const start = bounds[sentence - 1] | 0;
      const end = bounds[sentence] | 0;
      for (let bracket = start; (bracket = this.text.find(Mark.Opening, bracket + 1, end)) < end;) {
        const items = this.itemsInside(bracket, Math.min(end, bracket + LONGEST_ASIDE));
        const pair = items.length > 0 && (this.shortInside(items, start, bracket) ?? this.longInside(items, bracket));
        if (pair) pairs.push(pair);
      }
    }
    return pairs;
  }

  private shortInside(items: Span[], sentenceStart: number, bracket: number): Definition | undefined {
    for (let index = 0; index < items.length; index++) {
      const short = items[index];
      const shortForm = shortFormAt(short, this.text, this.language);
      // `signal(s)` defines nothing.
      if (!shortForm || /^\p{Ll}$|^es$/u.test(this.text.form(short.start))) continue;
      // `(odds ratio, OR)` defines within the brackets.
      const within = index > 0 && this.define(short, shortForm, items[index - 1]);
      const pair =
        within || this.define(short, shortForm, this.unquote(Math.max(sentenceStart, bracket - LONGEST), bracket));
      if (pair) return pair;
    }
    return undefined;
  }

  private longInside(items: Span[], bracket: number): Definition | undefined {
    const pair = this.reversed({ start: bracket - 1, end: bracket }, items[0]);
    return pair ?? (items.length > 1 ? this.reversed(items[0], items[1]) : undefined);
  }

  private reversed(short: Span, long: Span): Definition | undefined {
    if (long.end - long.start > LONGEST) return undefined;
    const first = this.text.form(short.start);
    if (!isAcronym(first) && !/^\p{Lu}\p{Ll}{1,3}$/u.test(first)) return undefined;
    const shortForm = shortFormAt(short, this.text, this.language);
    const pair = shortForm ? this.define(short, shortForm, long) : undefined;
    return pair?.long.start === long.start ? pair : undefined;
  }

  private define(short: Span, shortForm: string, window: Span): Definition | undefined {
    const first = findLongForm(shortForm, window, this.text, this.parts);
    return first && { short, long: { start: first.token, end: window.end }, offset: first.offset };
  }

  /** What stands between a bracket and its partner, parted at commas and the like. Nothing if it stays open. */
  private itemsInside(bracket: number, limit: number): Span[] {
    const { text } = this;
    const items: Span[] = [];
    for (let token = bracket + 1, start = token, depth = 0; token < limit; token++) {
      const closes = text.is(token, Mark.Closing);
      if (depth === 0 && (closes || text.is(token, Mark.Separator))) {
        items.push(this.unquote(start, token));
        start = token + 1;
        if (closes) return items;
      }
      depth += +text.is(token, Mark.Opening) - +closes;
    }
    return [];
  }

  private unquote(start: number, end: number): Span {
    while (start < end && this.text.is(start, Mark.Quote)) start++;
    while (start < end && this.text.is(end - 1, Mark.Quote)) end--;
    return { start, end };
  }
}
