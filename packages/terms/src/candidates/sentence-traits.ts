import type { Document, DocumentSection, Segment, Span } from '@bioterm/core';
import { findBoilerplate, sectionsOfHeading } from '@bioterm/text';
import { BOILERPLATE, IN_TITLE, TITLE_CASE, UPPER_CASE } from './codes.js';
import type { Dictionary } from './dictionary.js';
import { CAPITALISED, LOWER, UPPER } from './nature.js';

/** Title case leaves shorter words as they are. */
const LONG_WORD = 5;

export function sentenceTraits(segment: Segment, documents: readonly Document[], dictionary: Dictionary): Uint8Array {
  const { sentenceBounds, sentenceStarts, inTitle, tokenBounds, words } = segment;
  const traits = findBoilerplate(segment, documents);
  for (let document = 0; document < segment.outlines.length; document++) {
    const others = segment.outlines[document].filter(isOther);
    for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
      const isAside = traits[sentence] || (!inTitle[sentence] && covers(others, sentenceStarts[sentence]));
      const casing = casingOf(words, tokenBounds[sentence], tokenBounds[sentence + 1], dictionary);
      traits[sentence] = (inTitle[sentence] ? IN_TITLE : 0) | (isAside ? BOILERPLATE : 0) | casing;
    }
  }
  return traits;
}

const isOther = ({ heading }: DocumentSection): boolean =>
  heading !== undefined && sectionsOfHeading(heading).join() === 'OTHER';

function covers(spans: readonly Span[], offset: number): boolean {
  for (const { start, end } of spans) if (start <= offset && offset < end) return true;
  return false;
}

function casingOf(tokens: Uint32Array, from: number, to: number, dictionary: Dictionary): number {
  let small = 0;
  let longSmall = 0;
  let capitalised = 0;
  let longUpper = 0;
  for (let token = from; token < to && longSmall < 2; token++) {
    const { casing, length, hasDigit } = dictionary.natureOf(tokens[token]);
    if (casing === LOWER || casing === CAPITALISED) small++;
    if (casing === LOWER && length >= LONG_WORD) longSmall++;
    if (casing === CAPITALISED && token > from) capitalised++;
    if (casing === UPPER && length > LONG_WORD && !hasDigit) longUpper++;
  }
  if (small === 0 && longUpper > 0 && to - from > 1) return UPPER_CASE;
  return longSmall < 2 && capitalised > 4 * longSmall ? TITLE_CASE : 0;
}
