import { BiotermError } from '@bioterm/core';
import { columnsNamed, findHeader, listColumns, nameKey } from '../tables/header.js';
import type { Row } from '../tables/row-parser.js';

/** Which columns of a vocabulary's table hold what. */
export interface Layout {
  /** The header names the columns. Otherwise their content does. */
  isNamed: boolean;
  /** Rows up to this number hold no terms. */
  headerNumber: number;
  width: number;
  terms: { column: number; language?: string }[];
  synonyms: number[];
  id?: number;
  preferred?: number;
  language?: number;
  obsolete?: number;
}

const ENGLISH = /^(term|terme|label|name|libelle)?(en|eng|english|anglais)(term|label|name)?$/;
const FRENCH = /^(term|terme|label|name|libelle)?(fr|fre|fra|french|francais)(term|label|name)?$/;

export const NAMES = {
  term: [
    /^(terms?|termes?|preferred(term|label|name)|preflabel|termeprefere)$/,
    /^(labels?|libelles?|names?|noms?|(concept|descriptor|term)name|heading|descriptor|descripteur|str|keywords?)$/,
    /^(concepts?|text|phrase)$/,
  ],
  english: [ENGLISH],
  french: [FRENCH],
  id: [/^(id|(class|concept|term)id|identifier|identifiant|cui|(descriptor)?ui|code|curie|iri|uri)$/],
  synonyms: [/^(synonyms?|synonymes?|altlabels?|alias(es)?|variants?|variantes?|entryterms?)$/],
  preferred: [/^(preferred|ispreferred|pref|prefere)$/],
  language: [/^(language|lang|langue)$/],
  obsolete: [/^(obsolete|isobsolete|deprecated)$/],
};

const IDENTIFIER = /^([A-Za-z]+[:_]\w*\d|[A-Z]\d{2}[\d.]*$|https?:)/;

/**
 * The layout that the opening rows show, or none for a plain list. `parted` is how sure the cells are: terms hold
 * commas ("Anemia, Sickle Cell"), so in `text` and `csv` it takes a header or identifiers to make a table.
 */
export function findLayout(rows: readonly Row[], parted: 'cells' | 'csv' | 'text'): Layout | undefined {
  const { index, fields } = findHeader(rows, NAMES);
  // A single known word below the first row is more likely a term than a header.
  const filled = (row: number): number => rows[row].cells.filter((cell) => cell.trim() !== '').length;
  const isHeader = index === 0 || fields > 1 || (index > 0 && filled(index) > 1 && filled(index - 1) === 1);
  return (
    (isHeader ? namedLayout(rows[index]) : undefined) ??
    (rows.length > 0 ? guessedLayout(rows.slice(0, 200), parted) : undefined)
  );
}

function namedLayout({ cells, number }: Row): Layout | undefined {
  const column = (field: keyof typeof NAMES): number | undefined => columnsNamed(cells, NAMES[field])[0];
  const columns = [
    columnsNamed(cells, NAMES.term),
    columnsNamed(cells, [ENGLISH]),
    columnsNamed(cells, [FRENCH]),
  ].flat();
  const terms = columns.map((column) => {
    const key = nameKey(cells[column]);
    return { column, language: ENGLISH.test(key) ? 'en' : FRENCH.test(key) ? 'fr' : undefined };
  });
  if (terms.length === 0) return undefined;
  return {
    isNamed: true,
    headerNumber: number,
    width: cells.length,
    terms,
    synonyms: columnsNamed(cells, NAMES.synonyms),
    id: column('id'),
    preferred: column('preferred'),
    language: column('language'),
    obsolete: column('obsolete'),
  };
}

function guessedLayout(rows: Row[], parted: 'cells' | 'csv' | 'text'): Layout | undefined {
  const [first] = rows;
  const body = rows.length > 1 ? rows.slice(1) : rows;
  const columnsWhere = (pattern: RegExp): number[] =>
    [...first.cells.keys()].filter((column) => body.every(({ cells }) => pattern.test(cells[column]?.trim() ?? '')));
  const [id] = first.cells.length > 1 ? columnsWhere(IDENTIFIER) : [];
  const wordless = columnsWhere(/^[^\p{L}]*$/u);
  const term = [...first.cells.keys()].find((column) => column !== id && !wordless.includes(column));
  if (term === undefined) return undefined;
  if (parted !== 'cells' && id === undefined) {
    const isTable = rows.every(({ cells }) => cells.length === first.cells.length && /^\S/.test(cells[1] ?? ''));
    if (parted === 'text' || !isTable) return undefined;
    if (wordless.length < first.cells.length - 1)
      throw new BiotermError(
        'INPUT',
        `no column is known to hold the terms: ${listColumns(first.cells)}. Put "term" at the head of the one that does.`,
      );
  }
  const hasHeader = id !== undefined && !IDENTIFIER.test(first.cells[id].trim());
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  return {
    isNamed: false,
    headerNumber: hasHeader ? first.number : 0,
    width: parted === 'cells' && width > 1 ? Infinity : first.cells.length,
    terms: [{ column: term }],
    synonyms: [],
    id,
  };
}
