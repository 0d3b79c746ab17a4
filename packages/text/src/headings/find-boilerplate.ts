import type { Document, Segment } from '@bioterm/core';
import { isBoilerplate } from './is-boilerplate.js';

/** A copyright notice runs on: `© 2020 The Authors. Obesity published by Wiley. Used with permission.` */
const COPYRIGHT = /©|\(c\) ?\d{4}|copyright/i;
const LONGEST_NOTICE = 4;

/** Per sentence of the segment: 1 if it is part of a copyright, funding or registration line. */
export function findBoilerplate(segment: Segment, documents: readonly Document[]): Uint8Array {
  const { sentenceBounds, sentenceStarts, sentenceEnds, inTitle } = segment;
  const found = new Uint8Array(inTitle.length);
  for (let document = 0; document < segment.documents.length; document++) {
    const whole = documents[segment.documents[document]].text;
    const end = sentenceBounds[document + 1];
    let earlier = 0;
    for (let sentence = sentenceBounds[document]; sentence < end; sentence++) {
      if (inTitle[sentence]) continue;
      const text = whole.slice(sentenceStarts[sentence], sentenceEnds[sentence]);
      if (!isBoilerplate(text)) earlier++;
      else if (earlier > 1 && end - sentence <= LONGEST_NOTICE && COPYRIGHT.test(text)) found.fill(1, sentence, end);
      else found[sentence] = 1;
    }
  }
  return found;
}
