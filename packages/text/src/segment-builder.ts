import type { Document, DocumentSection, Segment, Sentence, Span, Token, WordList } from '@bioterm/core';
import { findOutline } from './headings/index.js';
import type { Language } from './languages/language.js';
import { Splitter } from './sentences/splitter.js';
import { Tokens } from './tokens/tokens.js';
import { listWords, type Words } from './tokens/words.js';

/** A little under the usual number, so that the list of tokens seldom has to grow. */
const CHARACTERS_A_TOKEN = 5;
const splitters = new Map<Language, Splitter>();

export interface BuiltSegment {
  segment: Segment;
  /** Its tokens' words, with the dictionary that they came from. */
  words: Words;
  /** The tokens that came with the documents, by their number in the segment. */
  supplied: Map<number, Token>;
}

/** Splits the documents at the given positions of a batch into sentences and tokens. */
export function buildSegment(
  batch: readonly Document[],
  positions: readonly number[],
  language: Language,
): BuiltSegment {
  const splitter = splitters.get(language) ?? new Splitter(language);
  splitters.set(language, splitter);
  const builder = new SegmentBuilder(splitter);
  const characters = positions.reduce((sum, position) => sum + batch[position].text.length, 0);
  builder.tokens.reserve(Math.ceil(characters / CHARACTERS_A_TOKEN));
  for (const position of positions) builder.add(batch[position]);
  const { dictionary } = splitter.tokeniser;
  const spans = builder.finish();
  const ids = builder.tokens.words.subarray(0, builder.tokens.length);
  const listed = listWords(ids, dictionary, language.code);
  const segment = { ...listed, ...spans, documents: Uint32Array.from(positions) };
  return { segment, words: { ...listed, bounds: spans.tokenBounds, dictionary }, supplied: builder.supplied };
}

/** A splitter remembers every word. Replacing it once it has so many keeps memory steady. */
export function forgetWords(language: Language, most: number): void {
  if ((splitters.get(language)?.tokeniser.dictionary.forms.length ?? 0) > most) splitters.delete(language);
}

class SegmentBuilder {
  readonly supplied = new Map<number, Token>();
  private readonly outlines: DocumentSection[][] = [];
  private readonly sentenceBounds = [0];
  private readonly inTitle: number[] = [];
  private readonly sentenceStarts: number[] = [];
  private readonly sentenceEnds: number[] = [];
  private readonly tokenBounds = [0];
  readonly tokens = new Tokens();

  constructor(private readonly splitter: Splitter) {}

  add(document: Document): void {
    const { title = '', text, sentences } = document;
    const outline = findOutline(document);
    this.addSpan(title, { start: 0, end: title.length }, 1);
    const bodies = bodiesOf(document, outline);
    if (sentences?.length) this.addSupplied(text, sentences, bodies);
    else for (const body of bodies) this.addSpan(text, body, 0);
    this.outlines.push(outline);
    this.sentenceBounds.push(this.inTitle.length);
  }

  finish(): Omit<Segment, keyof WordList | 'documents' | 'words'> {
    const { starts, ends, length } = this.tokens;
    return {
      outlines: this.outlines,
      sentenceBounds: Uint32Array.from(this.sentenceBounds),
      inTitle: Uint8Array.from(this.inTitle),
      sentenceStarts: Uint32Array.from(this.sentenceStarts),
      sentenceEnds: Uint32Array.from(this.sentenceEnds),
      tokenBounds: Uint32Array.from(this.tokenBounds),
      tokenStarts: starts.slice(0, length),
      tokenEnds: ends.slice(0, length),
    };
  }

  private addSpan(text: string, span: Span, inTitle: number): void {
    const { tokens, tokenBounds } = this;
    this.splitter.split(text, span, tokens, () => {
      const start = tokens.starts[tokenBounds[tokenBounds.length - 1]];
      this.endSentence(start, tokens.ends[tokens.length - 1], inTitle);
    });
  }

  private addSupplied(text: string, sentences: readonly Sentence[], bodies: readonly Span[]): void {
    let firstBody = 0;
    for (const { start, end, tokens } of sentences) {
      while (firstBody < bodies.length && bodies[firstBody].end <= start) firstBody++;
      this.tokens.reserve(tokens?.length ?? 0);
      for (const token of tokens ?? []) {
        this.supplied.set(this.tokens.length, token);
        this.tokens.push(
          token.start,
          token.end,
          this.splitter.tokeniser.dictionary.intern(text.slice(token.start, token.end)),
        );
      }
      for (let body = firstBody; !tokens && body < bodies.length && bodies[body].start < end; body++) {
        const overlap = { start: Math.max(start, bodies[body].start), end: Math.min(end, bodies[body].end) };
        this.splitter.split(text, overlap, this.tokens, () => {});
      }
      this.endSentence(start, end, 0);
    }
  }

  private endSentence(start: number, end: number, inTitle: number): void {
    this.sentenceStarts.push(start);
    this.sentenceEnds.push(end);
    this.inTitle.push(inTitle);
    this.tokenBounds.push(this.tokens.length);
  }
}

/** The stretches of a text that no sentence crosses: all of it but its inline headings. */
function bodiesOf({ text }: Document, outline: readonly DocumentSection[]): readonly Span[] {
  return outline.length > 0 ? outline : [{ start: 0, end: text.length }];
}
