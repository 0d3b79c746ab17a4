import type { Source } from '../input/source.js';
import { all, first, type Element } from '../xml/element.js';
import { textAt, textOf } from '../xml/text-of.js';
import { readElements } from '../xml/read-elements.js';
import { doiOf, languageOf, pmidOf, yearOf } from './fields.js';
import type { Draft, Entry, FormatOptions } from './format.js';
import { headingOf, inlineText, joinParts, type Part } from './abstract.js';
import { collapse } from './markup.js';

const UNREAD = ['contrib-group', 'back', 'sub-article', 'floats-group'];

/** What stands among the paragraphs and is not prose. */
const APPARATUS = new Set([
  'fig',
  'fig-group',
  'table-wrap',
  'table-wrap-group',
  'supplementary-material',
  'fn',
  'fn-group',
  'object-id',
  'label',
  'ref-list',
  'kwd-group',
  'media',
]);
/** Values of `abstract-type` for something other than the abstract proper. */
const SIDE_ABSTRACT = /graphic|teaser|toc|summary|highlight|precis|synopsis|short|key|editor|plain|video|web/i;

/** JATS and the NLM DTDs before it, as PMC and publishers give them: one article or a set. */
export async function* read(source: Source, { fullText }: FormatOptions): AsyncGenerator<Entry> {
  const layout = { records: ['article'], unread: fullText ? UNREAD : [...UNREAD, 'body'] };
  for await (const record of readElements(source, layout))
    yield 'fault' in record ? record : { place: record.place, draft: draftOf(record.element) };
}

function draftOf(article: Element): Draft {
  const meta = first(article, 'front', 'article-meta');
  const journal = first(article, 'front', 'journal-meta');
  const idOf = (type: RegExp): string =>
    textOf(all(meta, 'article-id').find(({ attributes }) => type.test(attributes['pub-id-type'] ?? ''))).trim();
  const abstracts = all(meta, 'abstract');
  const main =
    abstracts.find(({ attributes }) => !SIDE_ABSTRACT.test(attributes['abstract-type'] ?? '')) ?? abstracts[0];
  const pmid = pmidOf(idOf(/^pmid$/));
  return {
    id: pmid ?? idOf(/^pmc(id)?$/).replace(/^(?=\d)/, 'PMC'),
    title: ['article-title', 'subtitle']
      .map((name) => prose(first(meta, 'title-group', name)))
      .filter(Boolean)
      .join(': '),
    ...joinParts([...partsOf(main, ' '), ...partsOf(first(article, 'body'), '\n\n')]),
    year: yearOf(textAt(meta, 'pub-date', 'year')),
    publicationLanguage: languageOf(article.attributes['xml:lang']),
    pmid,
    doi: doiOf(idOf(/^doi$/)),
    journal: collapse(textAt(journal, 'journal-title-group', 'journal-title') || textAt(journal, 'journal-title')),
    keywords: all(meta, 'kwd-group', 'kwd').map(prose).filter(Boolean),
    otherAbstracts: [...abstracts.filter((abstract) => abstract !== main), ...all(meta, 'trans-abstract')]
      .map((other) => ({ language: languageOf(other.attributes['xml:lang']), text: inlineText(partsOf(other, ' ')) }))
      .filter(({ text }) => text !== ''),
  };
}

/** A part for each section, and for the paragraphs between sections. */
function partsOf(parent: Element | undefined, separator: string): Part[] {
  const parts: (Part & { isSection?: boolean })[] = [];
  for (const child of parent?.children ?? []) {
    const isSection = typeof child !== 'string' && child.name === 'sec';
    if (typeof child !== 'string' && child.name === 'title') continue;
    const title = isSection ? first(child, 'title') : undefined;
    const text = paragraphsOf(child, title).join(separator);
    const open = parts.at(-1);
    if (!isSection && open && !open.isSection) open.text = [open.text, text].filter(Boolean).join(separator);
    else parts.push({ heading: headingOf(prose(title)), text, isSection });
  }
  return parts;
}

function paragraphsOf(node: Element | string, title?: Element): string[] {
  if (typeof node === 'string') return [collapse(node)].filter(Boolean);
  if (node === title || APPARATUS.has(node.name)) return [];
  return node.name === 'sec'
    ? node.children.flatMap((child) => paragraphsOf(child, title))
    : [prose(node)].filter(Boolean);
}

/** Numbered citations are left out with their brackets: a raised one would read as part of its word. */
function prose(element: Element | undefined): string {
  let cites = false;
  const text = textOf(element, (child) => {
    const isMark =
      child.name === 'xref' &&
      /^(bibr|fn)$/.test(child.attributes['ref-type'] ?? '') &&
      !/\p{L}{2}|^\d{4}/u.test(textOf(child));
    const isRaisedMark = child.name === 'sup' && all(child, 'xref').length > 0;
    cites ||= isMark;
    return isMark || isRaisedMark || APPARATUS.has(child.name);
  });
  return collapse(cites ? collapse(text).replace(/ ?[[(][ ,;–-]*[\])](?:[,–-]\[\])*/g, '') : text);
}
