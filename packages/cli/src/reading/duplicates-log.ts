import { extname } from 'node:path';
import { tableWriters, type Column, type Evidence, type Notice } from '@bioterm/formats';
import { saveFile } from '../save-file.js';

export type Merge = Extract<Notice, { kind: 'merged' }>;

const REASONS: Record<Evidence, string> = {
  pmid: 'same PMID',
  'doi-title': 'same DOI and title',
  'doi-text': 'same DOI and abstract',
  'title-text': 'same title and abstract',
  'title-year': 'same title and year, no abstract',
  text: 'same text, no title',
};

const COLUMNS: Column<Merge>[] = [
  { name: 'id', value: ({ id }) => id, width: 16 },
  { name: 'title', value: ({ title }) => title, width: 60, wraps: true },
  { name: 'file', value: ({ file }) => file, width: 30 },
  { name: 'place', value: ({ place }) => place },
  { name: 'reason', value: ({ evidence }) => REASONS[evidence], width: 26 },
  { name: 'keptId', value: ({ into }) => into.id, width: 16 },
  { name: 'keptFile', value: ({ into }) => into.file, width: 30 },
  { name: 'keptPlace', value: ({ into }) => into.place },
];

const writers = tableWriters((items: Merge[]) => ({ name: 'Duplicates', columns: COLUMNS, items }));

/** A command that reads twice, as a contrast does, logs the merges of both readings. */
let logged: Merge[] = [];

export async function logDuplicates(path: string, merges: Merge[]): Promise<void> {
  const extension = extname(path).toLowerCase();
  const write = extension === '.xlsx' ? writers.xlsx : extension === '.csv' ? writers.csv : writers.tsv;
  await saveFile(path, write((logged = logged.concat(merges))));
}
