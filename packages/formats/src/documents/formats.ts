import { isWorkbook, unsupportedKind } from '../input/file-kind.js';
import { startsAsJson } from '../input/json.js';
import type { Source } from '../input/source.js';
import { rootName } from '../xml/root-name.js';
import type { FormatOptions, Reader } from './format.js';

interface DocumentFormat {
  recognises(source: Source, options: FormatOptions): boolean | Promise<boolean>;
  /** A format's code and libraries load only when it is met. */
  load(): Promise<{ read: Reader }>;
}

type Test = DocumentFormat['recognises'];

/** The head matches every pattern. */
function has(...patterns: RegExp[]): Test {
  return ({ head }) => patterns.every((pattern) => pattern.test(head));
}

/** The head is XML that holds this. */
function hasXml(pattern: RegExp): Test {
  return ({ head }) => rootName(head) !== undefined && pattern.test(head);
}

/** An object a line. A broken line may come first, but not one that opens a larger object or list. */
function isJsonLines({ head }: Source): boolean {
  const [first, second = ''] = head.trimStart().split(/\n\s*/, 2);
  if (first.startsWith('[') || /[[{]\s*$/.test(first.slice(-80))) return false;
  return /^\{\s*"/.test(first) ? !second.startsWith('"') : /^\{".*\}\s*$/.test(second);
}

/** A numbered paragraph or a citation, and further on a paragraph of nothing but identifiers. */
function isPubmedText({ head }: Source): boolean {
  const opening = /^(.+\n+){0,2}?(\d+\. |.*\. (19|20)\d\d\b.*[;:])/;
  return /\n *\n((DOI|PMCID): .*\n){0,3}PMID: \d/i.test(head) && opening.test(head.trimStart().slice(0, 1000));
}

/** Nine lines in ten end with an entity tag. */
function isBio({ head }: Source): boolean {
  const lines = head.split('\n', 200).filter((line) => line.trim() !== '' && !line.startsWith('# '));
  const tagged = lines.filter((line) => line.length < 500 && /\S[\t ]+(O|[BIESLU](-\S+)?)\s*$/i.test(line));
  return (
    tagged.some((line) => /\s(O|\w-\S+)\s*$/i.test(line)) &&
    tagged.length > 1 &&
    tagged.length >= 0.9 * (lines.length - 1)
  );
}

const isTable: Test = async (source, options) => (await import('./table-columns.js')).isTable(source, options);
const table = (): Promise<{ read: Reader }> => import('./table.js');
const json = (): Promise<{ read: Reader }> => import('./json.js');
/** For a name that `from` may give, where another entry recognises the file. */
const never: Test = () => false;

/** The first to recognise a file reads it. */
export const documentFormats: Record<string, DocumentFormat> = {
  xlsx: { recognises: isWorkbook, load: () => import('./xlsx.js') },
  jsonl: { recognises: isJsonLines, load: () => import('./jsonl.js') },
  json: { recognises: ({ head }) => startsAsJson(head), load: json },
  'bioc-json': { recognises: never, load: json },
  'pubmed-xml': {
    recognises: hasXml(/<(Pubmed(Book)?Article|(Medline|Delete)Citation)/),
    load: () => import('./pubmed-xml.js'),
  },
  'endnote-xml': { recognises: hasXml(/<records[\s/>]/), load: () => import('./endnote-xml.js') },
  jats: { recognises: hasXml(/<(pmc-articleset|front|article-meta)[\s>]/), load: () => import('./jats.js') },
  'bioc-xml': { recognises: hasXml(/<(collection|passage)[\s>]/), load: () => import('./bioc-xml.js') },
  ris: { recognises: has(/^( {0,3}TY\s{1,2}[-–](\s|$)|<\d+>\s+[A-Z]{2} {2}- )/im), load: () => import('./ris.js') },
  medline: { recognises: has(/^PMID- ?\d/im), load: () => import('./medline.js') },
  'wos-text': { recognises: has(/^(FN .*\n+VR \d|PT [A-Z] *\n+[A-Z]{2} )/im), load: () => import('./wos-text.js') },
  'endnote-text': { recognises: has(/^%0 \w/m, /^%[AT] /im), load: () => import('./endnote-text.js') },
  'cochrane-text': { recognises: has(/^Record #\d+ of \d+\s+ID: /im), load: () => import('./cochrane-text.js') },
  pubtator: { recognises: has(/^[\w.-]+\|t\|/im), load: () => import('./pubtator.js') },
  bibtex: {
    recognises: has(/^[ \t]*@[a-z]+ ?[{(][^\n=]{0,300}\s{0,50}[\w-]+ *=/im),
    load: () => import('./bibtex.js'),
  },
  conllu: {
    recognises: has(/^1(-\d+)?\t[^\t\n]+\t[^\t\n]+\t([A-Z]{1,5}|_)(\t[^\t\n]+){2}\t(\d+|_)(\t[^\t\n]+){3}$/im),
    load: () => import('./conllu.js'),
  },
  'pubmed-abstract-text': {
    recognises: isPubmedText,
    load: () => import('./pubmed-text.js'),
  },
  bio: { recognises: isBio, load: () => import('./bio.js') },
  csv: { recognises: isTable, load: table },
  tsv: { recognises: never, load: table },
  'wos-tab': { recognises: never, load: table },
  text: { recognises: ({ head }) => rootName(head) === undefined, load: () => import('./text.js') },
};

/** A file's format, or why it has none. Even a format that the caller names never makes text of a PDF. */
export async function recognise(
  source: Source,
  options: FormatOptions & { from?: string },
): Promise<{ format: string } | { unsupported: string }> {
  const unsupported = source.isAllInHead && source.head.trim() === '' ? 'it is empty.' : unsupportedKind(source);
  if (unsupported) return { unsupported };
  if (options.from) return { format: options.from };
  for (const [format, { recognises }] of Object.entries(documentFormats))
    if (await recognises(source, options)) return { format };
  return { unsupported: `this is XML (<${rootName(source.head)}>), but not from PubMed, PMC, EndNote or BioC.` };
}
