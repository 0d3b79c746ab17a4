import type { Document, Segment } from '@bioterm/core';

const SPACE = 32;
const OTHER_BLANK = /[^\S ]/;

/** By token: what stands before it in its sentence, where that is not spaces. */
export function unusualGaps(segment: Segment, documents: readonly Document[]): Map<number, string> {
  const { sentenceBounds, tokenBounds, tokenStarts, tokenEnds, inTitle } = segment;
  const gaps = new Map<number, string>();
  for (let document = 0; document < segment.documents.length; document++) {
    const { title = '', text, sentences } = documents[segment.documents[document]];
    // Only supplied sentences can hold more than blanks between their tokens.
    if (!sentences && !OTHER_BLANK.test(title) && !OTHER_BLANK.test(text)) continue;
    for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
      const source = inTitle[sentence] ? title : text;
      for (let token = tokenBounds[sentence] + 1; token < tokenBounds[sentence + 1]; token++) {
        let at = tokenEnds[token - 1];
        while (at < tokenStarts[token] && source.charCodeAt(at) === SPACE) at++;
        if (at < tokenStarts[token]) gaps.set(token, source.slice(tokenEnds[token - 1], tokenStarts[token]));
      }
    }
  }
  return gaps;
}
