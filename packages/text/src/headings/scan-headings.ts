import type { Span } from '@bioterm/core';
import { foldHeadingWord, LINKING_WORDS, NEUTRAL_WORDS, PLAIN_CUES, RULES } from './heading-words.js';

/** Words that look like a heading. The span includes the mark after them. */
export interface HeadingCandidate extends Span {
  heading: string;
  /** What sets it off: a colon; a full stop, dash or line break; or only the capital letter that follows. */
  mark: 'colon' | 'stop' | 'none';
  /** Holds a word such as `Results`, which makes a heading by itself. */
  plain: boolean;
}

const MOST_WORDS = 9;
const CUES = new Set(RULES.flatMap(({ cues }) => [...cues]));

/** A colon, or the end of a sentence or line. For speed, it passes over the commonest things after a full stop. */
const BREAK = /[.!?:\n](?<!\.(?=[\da-z]| (?:Th|W[eh]e? |[AI][nt]? |Our |How)))/g;
/** Capitalised words before a colon may be a heading after a semicolon, a number or a lost full stop. */
const WORDS_BEFORE = /(?<=((?:\p{Lu}\p{L}{3,11} (?:and|AND|et|ET) \p{L}{4,12}|\p{Lu}{3,14}|\p{Lu}\p{Ll}{2,13})\s?:))/uy;
/** What belongs to the heading that follows: `(2) `, `3. `, `[`, `**`. */
const PREFIX = /(?<=(\(\d\) ?|(?<=^|[.;] )\d[.)] |[[*#•]{1,4} ?))/y;
const LEAD = /[\s.!?)\]"”»•*#]*\[?/y;
/** Ends at a change of case, since some exports drop the space in `ResultsThe`. */
const WORD = /(?:\p{Lu}[\p{Lu}\p{M}]*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+)(?:\([sS]\)|['’][sS]?(?!\p{L}))?/uy;
const JOINT = /[ \u00a0]?(?:[,/&'’-] ?&? ?|\r?\n)?/y;
const COLON = /\**\]?\s{0,3}[:：](?!\/\/)[*-]*\s*/y;
const STOP = /(?: ?\.(?: ?[-–—]+|(?=\s|\p{Lu}))| ?[–—]| ?--| - |\]|\*\*|[ \t]{0,3}\r?\n(?=\s*[^\s\p{Ll}]))\s*/uy;
const CAPITAL = /\s*(?=[\p{Lu}\d])/uy;
const SEQUEL = / (?:AND|OF|ET|And) /y;

/** Finds the runs of heading words that open a sentence, in one pass. */
export function scanHeadings(text: string): HeadingCandidate[] {
  const found: HeadingCandidate[] = [];
  let start = endOf(LEAD, text, 0);
  let opensSentence = true;
  for (let scanned = start; ; scanned = Math.max(start, BREAK.lastIndex)) {
    const candidate = readHeading(text, start);
    if (
      candidate &&
      (opensSentence || (candidate.plain && candidate.mark === 'colon' && endOf(CAPITAL, text, start) >= 0))
    ) {
      candidate.start = Math.max(found.at(-1)?.end ?? 0, start - lengthBefore(PREFIX, text, start));
      // In mid-sentence, `End Results:` needs other headings to vouch for it.
      candidate.plain &&= opensSentence || candidate.start < start || isInCapitals(candidate.heading);
      // As in `Abstract: Background: …`.
      const next = readHeading(text, candidate.end);
      found.push(candidate, ...(next?.plain && next.mark === 'colon' ? [next] : []));
      scanned = found[found.length - 1].end;
    }
    BREAK.lastIndex = scanned;
    if (!BREAK.test(text)) return found;
    const end = BREAK.lastIndex;
    if (text[end - 1] === ':') {
      start = Math.max(found.at(-1)?.end ?? 0, end - (lengthBefore(WORDS_BEFORE, text, end) || 1));
      opensSentence = false;
    } else {
      start = endOf(LEAD, text, end);
      // A wrapped line may begin with any word, so only a capital opens a sentence there.
      opensSentence = text[end - 1] !== '\n' || endOf(CAPITAL, text, start) >= 0;
    }
  }
}

/** The longest heading that starts here. Words in capitals need not be known when a colon follows. */
function readHeading(text: string, start: number): HeadingCandidate | undefined {
  let longest: HeadingCandidate | undefined;
  let [cued, plain, known, complete] = [false, false, true, false];
  for (let count = 0, at = start; count < MOST_WORDS; count++) {
    const end = endOf(WORD, text, at);
    if (end < 0) break;
    const word = foldHeadingWord(text.slice(at, end));
    const links = LINKING_WORDS.has(word);
    if (links && count === 0) break;
    known &&= links || CUES.has(word) || NEUTRAL_WORDS.has(word);
    const heading = text.slice(start, end);
    if (!known && !isInCapitals(heading)) break;
    cued ||= CUES.has(word);
    plain ||= PLAIN_CUES.has(word);
    if (!links) {
      const colon = endOf(COLON, text, end);
      if (colon >= 0 && (cued || heading.length > 7)) return { start, end: colon, heading, mark: 'colon', plain };
      const stop = endOf(STOP, text, end);
      if (known && cued && stop >= 0) return { start, end: stop, heading, mark: 'stop', plain };
      const capital = known && cued ? endOf(CAPITAL, text, end) : -1;
      if (capital >= 0 && !complete) {
        longest = { start, end: capital, heading, mark: 'none', plain };
        // In `Results Group 2 did best`, the heading is complete before `Group`.
        complete = PLAIN_CUES.has(word) && endOf(SEQUEL, text, end) < 0;
      }
    }
    at = endOf(JOINT, text, end);
  }
  return longest;
}

export function isInCapitals(words: string): boolean {
  return !/\p{Ll}/u.test(words);
}

/** Where a sticky pattern's match at `at` ends, or -1. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The length of what a sticky lookbehind captures before `at`, or 0. */
function lengthBefore(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[1].length ?? 0;
}
