import { BiotermError, type Vocabulary, type VocabularyLabel } from '@bioterm/core';
import { isWorkbook, unsupportedKind } from '../input/file-kind.js';
import { startsAsJson } from '../input/json.js';
import { Source, type Input } from '../input/source.js';
import { rootName } from '../xml/root-name.js';

interface VocabularyFormat {
  recognises(source: Source): boolean;
  load(): Promise<{ read(source: Source): Promise<VocabularyLabel[]> }>;
}

/** The first to recognise a file reads it. */
const FORMATS: VocabularyFormat[] = [
  { recognises: isWorkbook, load: () => import('./table.js') },
  {
    recognises: ({ head }) => /^(Descriptor|Supplemental|Qualifier)Record/.test(rootName(head) ?? ''),
    load: () => import('./mesh-xml.js'),
  },
  { recognises: ({ head }) => /^(\w+:)?RDF$/.test(rootName(head) ?? ''), load: () => import('./rdf-xml.js') },
  { recognises: ({ head }) => /^\*NEWRECORD\s*$/im.test(head), load: () => import('./mesh-ascii.js') },
  { recognises: ({ head }) => /^(format-version:|\[Term\]\s*$)/im.test(head), load: () => import('./obo.js') },
  { recognises: ({ head }) => startsAsJson(head), load: () => import('./json.js') },
  {
    recognises: ({ head }) => /^ {0,8}(@?prefix\s+[\w-]*:\s*<|@?base\s+<|<\w+:[^\s<>]+>\s+(<|a\s))/im.test(head),
    load: () => import('./turtle.js'),
  },
  { recognises: ({ head }) => /^\s*C\w\d+\|[A-Z]{3}\|([^|\n]*\|){15}/i.test(head), load: () => import('./mrconso.js') },
  { recognises: ({ head }) => rootName(head) === undefined, load: () => import('./table.js') },
];

/** The labels of a vocabulary or a gold list in any supported format. One that is damaged is refused whole. */
export function readVocabulary(input: Input): Promise<Vocabulary> {
  return Source.use(input, async (source) => {
    const kind = unsupportedKind(source);
    if (kind) throw new BiotermError('INPUT', kind);
    const format = await FORMATS.find(({ recognises }) => recognises(source))?.load();
    const labels = (await format?.read(source))?.filter(({ text }) => text !== '');
    if (labels?.length) return { labels };
    const formats =
      'MeSH (XML or ASCII), OBO, OBO JSON, SKOS or OWL (Turtle or RDF/XML), MRCONSO.RRF, a table or a list';
    throw new BiotermError('INPUT', `no terms were found in it. A vocabulary is ${formats}.`);
  });
}
