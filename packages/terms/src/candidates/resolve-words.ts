import type { Segment } from '@bioterm/core';
import { BRACKET, CONTENT, LONGEST_CANDIDATE, UPPER_CASE } from './codes.js';
import type { Dictionary } from './dictionary.js';
import { UPPER } from './nature.js';

export interface ResolvedWords {
  /** Per token: its entry in the dictionary. */
  words: Uint32Array;
  /** Per token: the length of the long form that starts there, or 0. */
  longForms: Uint8Array;
}

/** Gives each token the entry for what it means where it stands: a short form means its document's long form. */
export function resolveWords(segment: Segment, traits: Uint8Array, dictionary: Dictionary): ResolvedWords {
  const { tokenBounds, sentenceBounds, abbreviations } = segment;
  const words = segment.words.slice();
  const longForms = new Uint8Array(words.length);
  lowerShouted(words, tokenBounds, traits, dictionary);
  if (!abbreviations) return { words, longForms };

  const { short, long, longOffsets } = abbreviations;
  const senses = new Senses(segment.words, dictionary);
  for (let document = 1, definition = 0; document < sentenceBounds.length; document++) {
    const end = tokenBounds[sentenceBounds[document]];
    for (; definition < longOffsets.length && short.starts[definition] < end; definition++) {
      const from = long.starts[definition];
      const to = long.ends[definition];
      const isWholeTokens = short.ends[definition] - short.starts[definition] === 1 && longOffsets[definition] === 0;
      if (isWholeTokens && senses.define(short.starts[definition], from, to)) longForms[from] = to - from;
    }
    senses.apply(words, tokenBounds[sentenceBounds[document - 1]], end);
  }
  return { words, longForms };
}

function lowerShouted(words: Uint32Array, tokenBounds: Uint32Array, traits: Uint8Array, dictionary: Dictionary): void {
  for (let sentence = 0; sentence < traits.length; sentence++) {
    if (!(traits[sentence] & UPPER_CASE)) continue;
    for (let token = tokenBounds[sentence]; token < tokenBounds[sentence + 1]; token++) {
      if (dictionary.natureOf(words[token]).casing === UPPER) words[token] = dictionary.shouted(words[token]);
    }
  }
}

/** What the short forms of the document at hand stand for. */
class Senses {
  /** Per written word: its entry in this document, or 0. */
  private readonly entries: Uint32Array;
  private readonly defined: number[] = [];
  /** A short form in lower case has no plural, which keeps this small. */
  private readonly inCapitals = new Map<string, number>();

  constructor(
    private readonly written: Uint32Array,
    private readonly dictionary: Dictionary,
  ) {
    const { spellings, writtenCount } = dictionary;
    this.entries = new Uint32Array(writtenCount);
    for (let word = 0; word < writtenCount; word++) {
      if (dictionary.natureOf(word).casing >= UPPER) this.inCapitals.set(spellings[word], word);
    }
  }

  /** Takes a short form's token and its long form's tokens. Tells whether those can be a term. */
  define(token: number, from: number, to: number): boolean {
    const { written, dictionary, entries } = this;
    if (to - from > LONGEST_CANDIDATE) return false;
    const longForm: number[] = [];
    for (let part = from; part < to; part++) {
      // A bracket inside is an aside, or another definition.
      if (dictionary.natureOf(written[part]).kind === BRACKET) return false;
      longForm.push(entries[written[part]] || written[part]);
    }
    const word = written[token];
    if (entries[word] || dictionary.natureOf(word).kind !== CONTENT) return true;
    this.add(word, longForm);
    const other = this.inCapitals.get(otherNumberOf(dictionary.spellings[word]));
    if (other !== undefined && !entries[other]) this.add(other, longForm);
    return true;
  }

  /** Rewrites a document's tokens, and forgets its senses. */
  apply(words: Uint32Array, start: number, end: number): void {
    const { written, entries, defined } = this;
    if (defined.length === 0) return;
    for (let token = start; token < end; token++) if (entries[written[token]]) words[token] = entries[written[token]];
    for (const word of defined) entries[word] = 0;
    defined.length = 0;
  }

  private add(word: number, longForm: number[]): void {
    this.entries[word] = this.dictionary.abbreviation(word, longForm);
    this.defined.push(word);
  }
}

/** A short form's singular or plural. `Cs` is not the plural of `C`. */
const otherNumberOf = (form: string): string => (/..s$/.test(form) ? form.slice(0, -1) : `${form}s`);
