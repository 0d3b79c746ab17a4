import { BiotermError } from '@bioterm/core';
import type { Source } from '../input/source.js';
import { findDialect } from '../tables/delimited.js';
import { columnsNamed, findHeader, listColumns, nameKey, type ColumnNames } from '../tables/header.js';
import type { Row } from '../tables/row-parser.js';
import type { FormatOptions } from './format.js';

/** The usual names in Scopus, Embase, Web of Science, PubMed, Cochrane, Rayyan, Covidence, Zotero and people's own sheets. */
const NAMES = {
  title: [
    /^(title|titre|(article|document|paper|primary|study)title|titleprimary|titredelarticle|ti|t1)s?$/,
    /^(title|titre)(en|fr|english|french)$/,
  ],
  text: [
    /^(abstracts?|abstract(note|text)|resumes?|ab|n2|texte?s?)$/,
    /^(abstract|resume|texte?)(en|fr|english|french|anglais|francais|\d)$|^(english|french|article|paper|notes)abstract$/,
    /^(summary|briefsummary|description|content|contenu|body|fulltext)$/,
  ],
  id: [/^(id|identifiant|identifier|(record|reference|document|doc|article|paper|study)id|key|covidence#|centralid)$/],
  accession: [/^(eid|pui|ut|utuniquewosid|accessionnumber|nctnumber)$/],
  year: [
    /^(year|annee|(publication|published|pub)year|yearofpublication|anneedepublication|py|yr)$/,
    /^(date|publicationdate|dateofpublication|datedepublication)$/,
  ],
  pmid: [/^(pmid|pubmedid|medlinepmid|idspmid|pm)$/],
  doi: [/^(doi|di|do)$/],
  journal: [
    /^(journal|revue|sourcetitle|publicationtitle|journalbook|periodicalfull|primarylocationsourcedisplayname|journal(name|title)|so)$/,
    /^source$/,
  ],
  language: [/^(language|langue|lang|la|articlelanguage|languageoforiginaldocument)$/],
  keywords: [/^(keywords|motscles|motsclefs|authorkeywords|manualtags|de)$/],
  indexTerms: [/^(indexkeywords|automatictags|keywordsplus|emtreemedicalindextermsmajorfocus)$/],
  mesh: [/^(mesh|meshheadings|meshterms)$/],
  link: [/^(url|link|extra)$/],
};

export type Field = keyof typeof NAMES;
export type Columns = Partial<Record<Field, number>>;

type Chosen = FormatOptions['columns'];

/** The names by which to find the header: the usual ones, and those that the caller gives. */
export function columnNames(chosen: Chosen = {}): ColumnNames {
  const given = Object.values(chosen).filter((name) => name && !/^\d+$/.test(name));
  return {
    ...NAMES,
    ...Object.fromEntries(given.map((name) => [`given ${name}`, [new RegExp(`^${nameKey(name)}$`)]])),
  };
}

/** Whether a file is a table. Prose has commas too, so it takes the right extension, known names or short and regular rows. */
export function isTable(source: Source, { columns }: FormatOptions): boolean {
  if (/\.(csv|tsv)(\.gz)?$/i.test(source.name)) return true;
  const { delimiter, rows, header, fields, regularity } = findDialect(source, columnNames(columns));
  const names = rows[header]?.cells ?? [];
  const isSpaced = delimiter !== '\t' && names.some((name) => name.startsWith(' '));
  if (fields > 2 && !isSpaced) return true;
  if (names.some(isProse)) return false;
  // A sentence may list "title, abstract, year" too, but the lines after it do not follow suit.
  if (isSpaced) return fields > 1 && regularity > 0.8 && rows.length > header + 1;
  return fields === 2 || (fields === 1 ? regularity > 0.7 : regularity === 1 && rows.length > 2);
}

/** Whether a cell is too much like a sentence to be a column's name. */
export function isProse(cell: string): boolean {
  return cell.trim().split(/\s+/, 7).length > 6 || /\p{L}{4}[.!]$/u.test(cell.slice(-8));
}

/** The position of the header among a table's opening rows that are not empty. */
export function headerIndex(rows: readonly Row[], chosen: Chosen): number {
  return Math.max(findHeader(rows, columnNames(chosen)).index, 0);
}

/** The field that a name stands for, if any. */
export function fieldNamed(name: string): Field | undefined {
  const key = nameKey(name);
  return (Object.keys(NAMES) as Field[]).find((field) => NAMES[field].some((tier) => tier.test(key)));
}

/** Which column holds each field. It is refused where the title or the text could be more than one. */
export function findColumns(header: readonly string[], chosen: Chosen = {}): Columns {
  const columns: Columns = {};
  for (const field of Object.keys(NAMES) as Field[]) {
    const name = chosen[field as keyof Chosen] as string | undefined;
    const found = name === undefined ? columnsNamed(header, NAMES[field]) : [columnCalled(name, header)];
    if (found.length > 1 && (field === 'title' || field === 'text')) {
      const candidates = found
        .map((column) => `${JSON.stringify(header[column].trim())} (column ${column + 1})`)
        .join(' or ');
      throw columnError(`the ${field} could be ${candidates}. Choose with --${field}-column.`, header);
    }
    columns[field] = found[0];
  }
  // In Web of Science's tags, ID is a list of keywords.
  if (chosen.id === undefined && header.some((name) => nameKey(name) === 'ut'))
    [columns.indexTerms, columns.id] = [columns.id, undefined];
  return columns;
}

/** Why a table holds no documents, if it holds none. An earlier run may have left its results among the inputs. */
export function whyNoDocuments(header: readonly string[], { title, text }: Columns): string | undefined {
  if (text !== undefined) return undefined;
  if (/\b(findings,probability|keptId,keptFile|rank,term,score)\b/.test(header.join()))
    return 'it holds results of bioterm.';
  if (title !== undefined) return undefined;
  return columnError(
    'no column is known to hold the title or the abstract. Choose with --text-column and --title-column.',
    header,
  ).message;
}

function columnCalled(name: string, header: readonly string[]): number {
  const exact = header.findIndex((cell) => cell.trim() === name);
  const column =
    exact >= 0 ? exact : /^\d+$/.test(name) ? Number(name) - 1 : header.map(nameKey).indexOf(nameKey(name));
  if (column < 0 || column >= header.length) throw columnError(`there is no column ${JSON.stringify(name)}.`, header);
  return column;
}

function columnError(cause: string, header: readonly string[]): BiotermError {
  return new BiotermError('INPUT', `${cause} The columns are ${listColumns(header)}.`);
}
