import type { Relation, Term, TermList } from '@bioterm/core';
import { jsonArray, jsonLines, type Writer } from './chunks.js';
import { tableWriters, type Column, type Table } from './table.js';
import { writeTbx } from './tbx.js';

/** A column that `needs` a field is there only when the list's terms have it. */
const COLUMNS: (Column<Term> & { needs?: keyof Term })[] = [
  { name: 'document', needs: 'document', value: ({ document }) => document, width: 14 },
  { name: 'rank', value: ({ rank }) => rank },
  { name: 'term', value: ({ term }) => term, width: 36 },
  { name: 'score', value: ({ score }) => score },
  { name: 'frequency', value: ({ frequency }) => frequency },
  { name: 'documentFrequency', value: ({ documentFrequency }) => documentFrequency },
  { name: 'againstFrequency', needs: 'against', value: ({ against }) => against?.frequency },
  { name: 'againstDocumentFrequency', needs: 'against', value: ({ against }) => against?.documentFrequency },
  { name: 'probability', needs: 'probability', value: ({ probability }) => probability },
  { name: 'language', value: ({ language }) => language },
  { name: 'variants', value: ({ variants }) => variants.map(({ text }) => text).join('; '), width: 50 },
  { name: 'variantFrequencies', value: ({ variants }) => variants.map(({ frequency }) => frequency).join('; ') },
  { name: 'status', needs: 'match', value: ({ match }) => match?.status },
  { name: 'matchId', needs: 'match', value: ({ match }) => match?.id, width: 16 },
  { name: 'matchLabel', needs: 'match', value: ({ match }) => match?.label, width: 30 },
  { name: 'parent', needs: 'match', value: (term) => related(term, 'parent'), width: 36 },
  { name: 'related', needs: 'match', value: (term) => related(term, 'related'), width: 50 },
  { name: 'decision', needs: 'decision', value: ({ decision }) => decision },
  { name: 'examples', needs: 'examples', value: examplesOf, width: 120 },
  { name: 'id', value: ({ id }) => id, width: 18 },
];

export const termWriters: Record<'json' | 'jsonl' | 'csv' | 'tsv' | 'xlsx' | 'skos' | 'tbx', Writer<TermList>> = {
  json: ({ terms, ...list }) => jsonArray(terms, `${JSON.stringify(list).slice(0, -1)},"terms":`, '}'),
  jsonl: ({ terms }) => jsonLines(terms),
  ...tableWriters(tableOf),
  async *skos(list) {
    const { writeSkos } = await import('./skos.js');
    yield* writeSkos(list);
  },
  tbx: writeTbx,
};

function tableOf({ terms, measure, documents, version, options }: TermList): Table<Term> {
  const [first] = terms;
  // Only some of a stored corpus's terms have a decision.
  const has = (field: keyof Term): boolean =>
    (first && field in first) || (field === 'decision' && 'corpus' in options);
  const settings = Object.entries({ bioterm: version, ...options, measure, documents }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    name: 'Terms',
    columns: COLUMNS.filter(({ needs }) => !needs || has(needs)),
    items: terms,
    about: settings.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  };
}

function related({ relations = [] }: Term, wanted: Relation['type']): string {
  return relations
    .filter(({ type }) => type === wanted)
    .map(({ id, label }) => (id === label ? label : `${label} (${id})`))
    .join('; ');
}

function examplesOf({ examples = [] }: Term): string {
  return examples.map(({ document, text }) => `[${document}] ${text}`).join(' ');
}
