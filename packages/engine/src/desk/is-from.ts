import type { Document, Example } from '@bioterm/core';

/** An id is only a label, which two documents may share, so the sentence must match too. */
export function isFrom({ document: id, field, start, end, text }: Example, document: Document): boolean {
  return document.id === id && document[field]?.slice(start, end) === text;
}
