import { createHash } from 'node:crypto';
import type { Document } from '@bioterm/core';
import type { Draft } from '../documents/format.js';

// prettier-ignore
const OPTIONAL = [
  'year', 'language', 'publicationLanguage', 'pmid', 'doi', 'journal', 'keywords', 'meshHeadings',
  'otherAbstracts', 'sections', 'sentences',
] as const;

/** Gives a draft its id, and drops its empty fields. An id made from the content is the same in every run and file. */
export function toDocument(given: Draft, abstractLanguage?: string): Document {
  const draft = abstractLanguage ? inLanguage(given, abstractLanguage) : given;
  const { title, text, entities } = draft;
  const id =
    draft.id || draft.pmid || draft.doi || createHash('sha256').update(`${title}\n${text}`).digest('hex').slice(0, 12);
  const document: Document = title ? { id, title, text } : { id, text };
  for (const field of OPTIONAL) {
    const value = draft[field];
    if (Array.isArray(value) ? value.length > 0 : value) (document as Record<typeof field, unknown>)[field] = value;
  }
  // An empty list of entities is a statement: the text has none.
  if (entities) document.entities = entities;
  return document;
}

/** The draft with its abstract in that language as its text, if it has one. */
function inLanguage(draft: Draft, language: string): Draft {
  const { text, otherAbstracts = [] } = draft;
  const wanted = otherAbstracts.find((other) => other.language === language);
  // An English abstract's English companion is a lay summary, not a translation.
  if (!wanted || (text && (draft.language ?? 'en') === language)) return draft;
  const others = otherAbstracts.filter((other) => other !== wanted);
  const spans = { sections: undefined, sentences: undefined, entities: undefined };
  return { ...draft, ...wanted, ...spans, otherAbstracts: text ? [{ text }, ...others] : others };
}
