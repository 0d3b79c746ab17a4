import type { Document } from '@bioterm/core';
import { comparableText } from './comparable.js';

export interface Revision {
  document: Document;
  /** When the database last revised the record, as `YYYYMMDD`. */
  revised?: string;
}

/** What one record of a paper can take from another. Spans belong to their own text, so they never move. */
const SHARED = ['title', 'year', 'publicationLanguage', 'pmid', 'doi', 'journal', 'keywords', 'meshHeadings'] as const;

/**
 * Makes one document of a paper's records: the fullest, completed from the others. A record that its database has
 * since revised gives way to the revision. The order of the records does not matter.
 */
export function mergeRecords<Record extends Revision>(
  records: readonly Record[],
): { kept: Record; document: Document } {
  const latest = records.reduce((date, { revised = '' }) => (revised > date ? revised : date), '');
  const ranked = records
    .map((record) => ({ record, fullness: fullnessOf(record, latest) }))
    .sort((a, b) => compare(b.fullness, a.fullness) || byContent(a.record.document, b.record.document))
    .map(({ record }) => record);
  const document = { ...ranked[0].document };
  for (const field of SHARED) {
    const value = ranked.find((record) => record.document[field] !== undefined)?.document[field];
    if (value !== undefined) Object.assign(document, { [field]: value });
  }
  // A paper that one file calls by its PMID keeps that id whichever file has the fuller record.
  if (records.some((record) => record.document.id === document.pmid)) document.id = document.pmid ?? document.id;
  return { kept: ranked[0], document };
}

/** A copyright line or inline headings make a text longer and no fuller. Headings from markup are the surer kind. */
function fullnessOf({ document, revised }: Revision, latest: string): number[] {
  return [
    Number(document.text !== ''),
    Number(!revised || revised === latest),
    comparableText(document).length,
    Number(document.sections !== undefined),
    Object.keys(document).length,
    document.text.length,
  ];
}

function compare(a: number[], b: number[]): number {
  return a.map((value, i) => value - b[i]).find((difference) => difference !== 0) ?? 0;
}

function byContent(a: Document, b: Document): number {
  const [left, right] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(left > right) - Number(left < right);
}
