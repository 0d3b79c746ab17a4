import type { Span } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import { fold } from '../tokens/fold.js';
import { Mark, type MarkedText } from './marked-text.js';

/** One word of a possible long form. Hyphens and the like part a token into several. */
export interface Part {
  /** Letters and digits, in lower case and without accents. */
  letters: string;
  /** A bit for each of them, by its code modulo 32. */
  alphabet: number;
  /** What it costs if the short form takes nothing from this word. */
  skipCost: number;
  /** What it costs if the long form starts with this word. */
  startCost: number;
  /** Within the token. */
  offset: number;
  /** For a numeral. */
  digit: string | undefined;
}

const GREEK: Record<string, string> = { α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', ε: 'epsilon', κ: 'kappa' };
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const COMMA: Part = { letters: ',', alphabet: 0, skipCost: 1, startCost: Infinity, offset: 0, digit: undefined };

/** In lower case, without accents, and with Greek letters spelled out. */
export const plain = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : fold(text)
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[α-ω]/g, (letter) => GREEK[letter] ?? letter);

function alphabetOf(letters: string): number {
  let bits = 0;
  for (let at = 0; at < letters.length; at++) bits |= 1 << letters.charCodeAt(at);
  return bits;
}

function withDigit(part: Part, digit: string): Part {
  const letters = digit + part.letters;
  return { ...part, letters, alphabet: alphabetOf(letters) };
}

/** The parts of the tokens that may hold a long form, from the last one back. They are found only as far as asked. */
export class PartsBefore {
  private readonly digits: ReadonlyMap<string, string>;
  /** By word of the text. */
  private readonly known: (readonly Part[] | undefined)[];
  private parts: Part[] = [];
  /** The token of each part. */
  tokens: number[] = [];
  private start = 0;
  private next = 0;
  private written = '';
  private short = '';

  constructor(
    private readonly text: MarkedText,
    private readonly language: Language,
  ) {
    const numerals = [ROMAN.map((name) => [name]), language.numerals];
    this.digits = new Map(
      numerals.flatMap((list) => list.flatMap((names, index) => names.map((name) => [name, String(index + 1)]))),
    );
    this.known = new Array<undefined>(text.forms.length).fill(undefined);
  }

  /** Turns to a span of tokens, for a short form as it is written and as its letters. */
  open({ start, end }: Span, written: string, short: string): void {
    this.parts = [];
    this.tokens = [];
    this.start = start;
    this.next = end - 1;
    this.written = written;
    this.short = short;
  }

  at(back: number): Part | undefined {
    const { text, parts } = this;
    for (; back >= parts.length; this.next--) {
      if (this.next < this.start || text.is(this.next, Mark.Barrier) || text.form(this.next) === this.written)
        return undefined;
      const own = (this.known[text.words[this.next]] ??= this.partsOf(text.form(this.next)));
      for (let at = own.length - 1; at >= 0; at--) {
        const { digit } = own[at];
        parts.push(digit && this.short.includes(digit) ? withDigit(own[at], digit) : own[at]);
        this.tokens.push(this.next);
      }
    }
    return parts[back];
  }

  private partsOf(form: string): Part[] {
    if (form === ',') return [COMMA];
    if (form === "'s" || form === '’s') return [];
    const isLinking = form === 'a' || this.language.linkingWords.has(form.replace('’', "'"));
    const words = /^[A-Za-z]+$/.test(form) ? [form] : (form.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []);
    const parts: Part[] = [];
    for (let index = 0, offset = 0; index < words.length; offset += words[index++].length) {
      const letters = plain(words[index]);
      parts.push({
        letters,
        alphabet: alphabetOf(letters),
        skipCost: isLinking || /\d/.test(words[index]) ? 0.3 : words.length > 1 || letters.length < 3 ? 0.6 : 1.3,
        startCost: isLinking ? 2.5 : index > 0 && words[index - 1].length > 2 ? 0.5 : 0,
        offset: (offset = form.indexOf(words[index], offset)),
        digit: this.digits.get(letters),
      });
    }
    return parts;
  }
}
