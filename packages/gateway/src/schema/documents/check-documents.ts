import { BiotermError, type Document } from '@bioterm/core';
import { LIMITS } from '../../limits.js';
import { given, within } from '../arguments.js';
import type { DocumentInput } from './types.js';

/** A request's documents, within the limits. One without an id is numbered from 1. */
export function checkDocuments(inputs: DocumentInput[]): Document[] {
  within('documents', inputs.length, LIMITS.documents);
  return given(inputs).map((input, at) => {
    if (input.text.length + (input.title?.length ?? 0) <= LIMITS.documentCharacters)
      return { id: String(at + 1), ...input };
    throw new BiotermError(
      'LIMIT',
      `Document ${at + 1} has more than ${LIMITS.documentCharacters} characters. Split it.`,
    );
  });
}
