import type { Document } from '@bioterm/core';
import { jsonArray, jsonLines, type Items, type Writer } from './chunks.js';
import { tableWriters, type Column } from './table.js';

export const CITATION_COLUMNS: Column<Document>[] = [
  { name: 'id', value: ({ id }) => id, width: 14 },
  { name: 'title', value: ({ title }) => title, width: 45, wraps: true },
  { name: 'year', value: ({ year }) => year },
];

export const SOURCE_COLUMNS: Column<Document>[] = [
  { name: 'language', value: ({ language }) => language },
  { name: 'journal', value: ({ journal }) => journal, width: 30, wraps: true },
  { name: 'pmid', value: ({ pmid }) => pmid, width: 11 },
  { name: 'doi', value: ({ doi }) => doi, width: 28 },
];

const COLUMNS: Column<Document>[] = [
  ...CITATION_COLUMNS,
  { name: 'text', value: withHeadings, width: 100, wraps: true },
  ...SOURCE_COLUMNS,
  { name: 'keywords', value: ({ keywords }) => keywords?.join('; '), width: 40, wraps: true },
  { name: 'meshHeadings', value: ({ meshHeadings }) => meshHeadings?.join('; '), width: 40, wraps: true },
];

export const documentWriters: Record<'jsonl' | 'json' | 'csv' | 'tsv' | 'xlsx', Writer<Items<Document>>> = {
  jsonl: jsonLines,
  json: (documents) => jsonArray(documents),
  ...tableWriters((items: Items<Document>) => ({ name: 'Documents', columns: COLUMNS, items })),
};

/** A cell has no other place for headings from markup, so they go inline, where they are found again. */
function withHeadings({ text, sections = [] }: Document): string {
  let written = '';
  let end = 0;
  for (const { heading, start, end: sectionEnd } of sections) {
    const before = text.slice(end, start);
    written += before + (heading && before.trim() === '' ? `${heading}: ` : '') + text.slice(start, sectionEnd);
    end = sectionEnd;
  }
  return written + text.slice(end);
}
