import type { Part } from './term-index.js';

/** Takes the occurrences `from` up to `to`, and their document's number, which no other has in the index, from 1. */
type Visit = (from: number, to: number, serial: number) => void;

/** Visits each stretch of chosen sentences in a part, document by document. */
export function forEachRun(part: Part, visit: Visit): void {
  for (let document = 0; document < part.segment.documents.length; document++) forEachRunIn(part, document, visit);
}

export function forEachRunIn({ segment, chosen }: Part, document: number, visit: Visit): void {
  const { sentenceBounds, occurrenceBounds, firstDocument } = segment;
  const end = sentenceBounds[document + 1];
  for (let sentence = sentenceBounds[document]; sentence < end; sentence++) {
    if (!chosen[sentence]) continue;
    const from = occurrenceBounds[sentence];
    while (sentence < end && chosen[sentence]) sentence++;
    visit(from, occurrenceBounds[sentence], firstDocument + document + 1);
  }
}
