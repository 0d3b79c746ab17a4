import type { Span } from '@bioterm/core';
import type { Tokeniser } from '../tokens/tokeniser.js';
import type { Tokens } from '../tokens/tokens.js';
import { wordTraits } from './word-traits.js';

/** The tokens of the text in hand, each full stop still on its own, as the rules for sentences see them. */
export class Passage {
  readonly tokens: Tokens;
  /** Per word of the tokeniser. */
  readonly traits: number[] = [];

  constructor(private readonly tokeniser: Tokeniser) {
    this.tokens = tokeniser.tokens;
  }

  get length(): number {
    return this.tokens.length;
  }

  read(text: string, { start, end }: Span): void {
    const { tokeniser, traits } = this;
    tokeniser.scan(text, start, end);
    const { forms } = tokeniser.dictionary;
    while (traits.length < forms.length) traits.push(wordTraits(forms[traits.length], tokeniser.language));
  }

  /** Whether a token has any of these traits. Beyond the passage, nothing has. */
  is(token: number, traits: number): boolean {
    return token >= 0 && token < this.length && (this.traits[this.tokens.words[token]] & traits) !== 0;
  }

  form(token: number): string {
    return token >= 0 && token < this.length ? this.tokeniser.dictionary.forms[this.tokens.words[token]] : '';
  }

  /** Whether a token follows the one before without a blank. */
  touches(token: number): boolean {
    return token > 0 && token < this.length && this.tokens.starts[token] === this.tokens.ends[token - 1];
  }
}
