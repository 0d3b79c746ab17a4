import type { IndexedSegment } from '../statistics/term-index.js';

export function spellingOf({ spellings, spellingBounds }: IndexedSegment, entry: number): string {
  return spellings.slice(spellingBounds[entry], spellingBounds[entry + 1]);
}

/** The offset just past a token. */
export function endOf({ words, tokenStarts, spellingBounds }: IndexedSegment, token: number): number {
  return tokenStarts[token] + spellingBounds[words[token] + 1] - spellingBounds[words[token]];
}

/** A run of tokens, with one space wherever the text has a gap. */
export function spell(segment: IndexedSegment, start: number, end: number): string {
  let text = spellingOf(segment, segment.words[start]);
  for (let token = start + 1; token < end; token++) {
    if (segment.tokenStarts[token] > endOf(segment, token - 1)) text += ' ';
    text += spellingOf(segment, segment.words[token]);
  }
  return text;
}

/** A long list quotes each sentence many times. Those of about 30,000 abstracts are kept. */
const KEPT_CHARACTERS = 40_000_000;
let quotations = { bySegment: new WeakMap<IndexedSegment, Map<number, string>>(), characters: 0 };

/** A sentence exactly as in the text. */
export function quote(segment: IndexedSegment, sentence: number): string {
  let text = quotations.bySegment.get(segment)?.get(sentence);
  if (text !== undefined) return text;
  text = restore(segment, segment.tokenBounds[sentence], segment.tokenBounds[sentence + 1]);
  if ((quotations.characters += text.length) > KEPT_CHARACTERS)
    quotations = { bySegment: new WeakMap(), characters: 0 };
  const { bySegment } = quotations;
  bySegment.set(segment, (bySegment.get(segment) ?? new Map<number, string>()).set(sentence, text));
  return text;
}

/** A run of tokens exactly as in the text. */
export function restore(segment: IndexedSegment, start: number, end: number): string {
  const { words, tokenStarts, gaps } = segment;
  const pieces = [spellingOf(segment, words[start])];
  for (let token = start + 1; token < end; token++) {
    const gap = Math.max(tokenStarts[token] - endOf(segment, token - 1), 0);
    pieces.push(gaps.get(token) ?? ' '.repeat(gap), spellingOf(segment, words[token]));
  }
  return pieces.join('');
}
