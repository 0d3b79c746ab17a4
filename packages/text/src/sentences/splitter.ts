import type { Span } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import { Tokeniser } from '../tokens/tokeniser.js';
import type { Tokens } from '../tokens/tokens.js';
import { bracketEndsSentence, closingBracket, markEndsSentence, opensUnmarked, skipClosers } from './closing-marks.js';
import { breakEndsSentence, findLineBreaks } from './line-breaks.js';
import { Passage } from './passage.js';
import { ABBREVIATED, Trait } from './word-traits.js';

const MARKS = Trait.Stop | Trait.OtherEnd;
/** Keeps the joining of tokens linear in time. */
const LONGEST_JOINED = 100;

/** Finds sentences and their tokens. They go together: a full stop that ends no sentence belongs to its word. */
export class Splitter {
  readonly tokeniser: Tokeniser;
  private readonly passage: Passage;

  constructor(private readonly language: Language) {
    this.tokeniser = new Tokeniser(language);
    this.passage = new Passage(this.tokeniser);
  }

  /** Appends a span's tokens to `output`, and calls `endSentence` after the last token of each sentence. */
  split(text: string, span: Span, output: Tokens, endSentence: () => void): void {
    const { passage } = this;
    passage.read(text, span);
    const lineBreaks = findLineBreaks(text, span);
    const { traits, length } = passage;
    const { starts, ends, words } = passage.tokens;
    output.reserve(length);
    const joinable = this.language.spacedNumbers ? Trait.Stop | Trait.Number : Trait.Stop;

    const notable = joinable | MARKS | Trait.Opening | Trait.Opener;

    // The sentence's first token, its last once that is known, and the bracket that closes the open aside.
    let first = 0;
    let last = -1;
    let asideEnd = -1;
    for (let token = 0; token < length; token++) {
      if (!lineBreaks && last < 0) token = copyPlain(passage, token, notable, output);
      const trait = traits[words[token]];
      if (trait & Trait.Opener && token > Math.max(first, asideEnd) && opensUnmarked(passage, token)) {
        endSentence();
        first = token;
      }
      if (trait & Trait.Opening && token > asideEnd) {
        asideEnd = closingBracket(passage, token);
        // A bracket that opens a sentence is a label, unless it holds a title.
        const label = token === first && passage.form(token) === '(';
        if (asideEnd > 0 && !label && bracketEndsSentence(passage, asideEnd)) last = asideEnd;
      } else if (trait & MARKS && token > last) {
        const end = skipClosers(passage, token);
        if (end >= asideEnd && markEndsSentence(passage, first, token, end + 1)) last = end;
      }

      const lineBreak = lineBreaks?.get(starts[token]);
      const previous = output.length - 1;
      const joins =
        token > first &&
        (lineBreak ? this.bridgesLines(token) : trait & joinable && token !== last && this.continuesToken(token));
      if (joins && ends[token] - output.starts[previous] < LONGEST_JOINED) {
        output.ends[previous] = ends[token];
        output.words[previous] = this.tokeniser.dictionary.intern(text.slice(output.starts[previous], ends[token]));
      } else {
        output.push(starts[token], ends[token], words[token]);
      }

      const nextBreak = lineBreaks?.get(starts[token + 1]);
      if (
        token === last ||
        token === length - 1 ||
        (nextBreak && breakEndsSentence(passage, nextBreak, first, token))
      ) {
        endSentence();
        first = token + 1;
        last = asideEnd = -1;
      }
    }
  }

  /** Whether a token is the full stop of an abbreviation, or the next digits of a number such as `20 000`. */
  private continuesToken(token: number): boolean {
    const { passage } = this;
    if (passage.is(token, Trait.Stop)) return passage.touches(token) && passage.is(token - 1, ABBREVIATED);
    return (
      this.language.spacedNumbers &&
      /^\d{1,3} \d{3}(?:,\d+)?$/.test(`${passage.form(token - 1)} ${passage.form(token)}`)
    );
  }

  /** Whether a token that starts a line is the rest of the one before, as when wrapping breaks at a hyphen. */
  private bridgesLines(token: number): boolean {
    const { passage } = this;
    if (!passage.is(token - 1, Trait.Hyphenated)) return this.continuesToken(token);
    return passage.is(token, Trait.StartsLow | Trait.Capitalised | Trait.Number) && !passage.is(token, Trait.Linking);
  }
}

/** Copies tokens up to the next that has a notable trait or ends the passage, and returns that one. */
function copyPlain({ tokens, traits }: Passage, from: number, notable: number, output: Tokens): number {
  const { starts, ends, words, length } = tokens;
  let token = from;
  for (; token < length - 1 && (traits[words[token]] & notable) === 0; token++)
    output.push(starts[token], ends[token], words[token]);
  return token;
}
