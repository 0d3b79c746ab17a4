import type { LabelledDocument, LabelledSentence, Section } from '@bioterm/core';
import { jsonArray, jsonLines, type Items, type Writer } from './chunks.js';
import { CITATION_COLUMNS, SOURCE_COLUMNS } from './documents.js';
import { tableWriters, type Column } from './table.js';

const COLUMNS: Column<LabelledDocument>[] = [
  ...CITATION_COLUMNS,
  sentenceColumn('findings', 80, ({ tag }) => tag !== 'O'),
  { name: 'probability', value: weakestFinding },
  ...(['RESULTS', 'CONCLUSIONS', 'BACKGROUND', 'OBJECTIVE', 'METHODS'] satisfies Section[]).map((name) =>
    sentenceColumn(name.toLowerCase(), 80, ({ section }) => section === name),
  ),
  sentenceColumn('other', 80, ({ section, tag }) => section === 'OTHER' || (section === null && tag === 'O')),
  ...SOURCE_COLUMNS,
];

/** The tables have one row a paper. */
export const sectionWriters: Record<
  'jsonl' | 'json' | 'csv' | 'tsv' | 'xlsx' | 'html',
  Writer<Items<LabelledDocument>>
> = {
  jsonl: jsonLines,
  json: (documents) => jsonArray(documents),
  ...tableWriters((items: Items<LabelledDocument>) => ({ name: 'Findings', columns: COLUMNS, items })),
  async *html(documents) {
    const { writePage } = await import('./page.js');
    yield* writePage(documents);
  },
};

function sentenceColumn(
  name: string,
  width: number,
  belongs: (sentence: LabelledSentence) => boolean,
): Column<LabelledDocument> {
  const value = ({ sentences }: LabelledDocument): string =>
    sentences
      .filter(belongs)
      .map(({ text }) => text)
      .join(' ');
  return { name, value, width, wraps: true };
}

/** Sorting by it brings up the papers that most need a look. */
function weakestFinding({ sentences }: LabelledDocument): number | undefined {
  const findings = sentences.filter(({ tag }) => tag !== 'O');
  if (findings.length === 0) return undefined;
  return Number(findings.reduce((least, { probability }) => Math.min(least, probability), 1).toFixed(2));
}
