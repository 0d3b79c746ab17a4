import { createHash } from 'node:crypto';
import type { Document } from '@bioterm/core';
import { comparableText, comparableTitle } from './comparable.js';

/** What can show two records to be one paper, the strongest evidence first. */
export const EVIDENCE = ['pmid', 'doi-title', 'doi-text', 'title-text', 'title-year', 'text'] as const;

export type Evidence = (typeof EVIDENCE)[number];

type Identifiers = Pick<Document, 'pmid' | 'doi'>;

/** Fewer letters than this, as in "Editorial" or "Letter to the editor", may well be shared by different papers. */
const TELLING_TITLE = 40;
const TELLING_TEXT = 200;

/**
 * The one rule of identity: PMID, then DOI with a matching title, then title and text. An `id` is only a label.
 * Two records are one paper when they share one of these keys, unless their {@link identitiesConflict}.
 * A key is `evidence:digest`, and the strongest comes first.
 */
export function identityKeys(document: Document): string[] {
  const { id, pmid, doi, year } = document;
  const title = comparableTitle(document);
  const text = comparableText(document);
  const keys: string[] = [];
  const add = (evidence: Evidence, ...parts: unknown[]): void => {
    keys.push(`${evidence}:${createHash('sha256').update(parts.join('\n')).digest('base64url').slice(0, 22)}`);
  };
  if (pmid) add('pmid', pmid);
  if (doi && title) add('doi-title', doi, title);
  if (doi && text && (!title || text.length >= TELLING_TEXT)) add('doi-text', doi, text);
  if (title && text) add('title-text', title, text);
  if (title.length >= TELLING_TITLE && !text) add('title-year', title, year);
  if (!title) add('text', text.length < TELLING_TEXT ? id : '', document.text);
  return keys;
}

/** Whether the strongest identifier that both records have tells them apart. */
export function identitiesConflict(a: Identifiers, b: Identifiers): boolean {
  if (a.pmid && b.pmid) return a.pmid !== b.pmid;
  return Boolean(a.doi && b.doi) && a.doi !== b.doi;
}

/** ASCII without a bracket: {@link comparableTitle} takes nothing from it but case and punctuation. */
const PLAIN_TITLE = /^[A-Za-z\d][ -Z_-~]*$/;

/**
 * Any two records with a common key have their PMID or one of these in common, ASCII's case and punctuation aside.
 * These are quick to find.
 */
export function identityHints(document: Document): [doi: string | undefined, content: string] {
  const { doi, title = '', text } = document;
  return [doi, PLAIN_TITLE.test(title) ? title : comparableTitle(document) || text];
}
