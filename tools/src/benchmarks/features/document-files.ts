import type { Document } from '@bioterm/core';
import { documentWriters } from '@bioterm/formats';

/** A file's content from documents whose texts are on one line. */
type Render = (documents: Document[]) => Iterable<string> | AsyncIterable<Uint8Array>;

/** Shorter numbers are not taken for PMIDs in every format. */
const FIRST_PMID = 10_000_000;

const xml = (text = ''): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const latex = (text = ''): string => text.replace(/[{}\\]/g, '');
const wrapped = (text: string, indent: string): string => text.replace(/(.{70}\S*) /g, `$1\n${indent}`);
const sentencesOf = (text: string): string[][] => text.split(/(?<=\.) /).map((sentence) => sentence.split(' '));

function records(record: (document: Document, pmid: number) => string, opening = '', closing = ''): Render {
  return (documents) => [[opening, ...documents.map((one, at) => record(one, FIRST_PMID + at)), closing].join('')];
}

/** The smallest records that each reader takes. The `formats` benchmark has real exports, with their other fields. */
export const DOCUMENT_FILES: Record<string, Render> = {
  ...documentWriters,
  'pubmed-xml': records(
    ({ title, text }, pmid) =>
      `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID><Article><ArticleTitle>${xml(title)}</ArticleTitle>` +
      `<Abstract><AbstractText>${xml(text)}</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle>\n`,
    '<PubmedArticleSet>\n',
    '</PubmedArticleSet>\n',
  ),
  medline: records(
    ({ title, text, year }, pmid) =>
      `PMID- ${pmid}\nDP  - ${year}\nTI  - ${title}\nAB  - ${wrapped(text, '      ')}\n\n`,
  ),
  'pubmed-abstract-text': records(
    ({ title, text, year }, pmid) =>
      `${pmid - FIRST_PMID + 1}. Journal. ${year};1:1.\n\n${title}\n\nAuthor A.\n\n${wrapped(text, '')}\n\nPMID: ${pmid}\n\n\n`,
  ),
  ris: records(({ title, text, year }) => `TY  - JOUR\nTI  - ${title}\nPY  - ${year}\nAB  - ${text}\nER  - \n\n`),
  'wos-text': records(({ title, text, year }) => `PT J\nTI ${title}\nAB ${wrapped(text, '   ')}\nPY ${year}\nER\n\n`),
  bibtex: records(
    ({ id, title, text }) => `@article{${id},\n  title = {${latex(title)}},\n  abstract = {${latex(text)}}\n}\n\n`,
  ),
  'endnote-xml': records(
    ({ title, text }) =>
      `<record><titles><title>${xml(title)}</title></titles><abstract>${xml(text)}</abstract></record>\n`,
    '<xml><records>\n',
    '</records></xml>\n',
  ),
  'endnote-text': records(({ title, text, year }) => `%0 Journal Article\n%T ${title}\n%D ${year}\n%X ${text}\n\n`),
  'cochrane-text': records(({ id, title, text }) => `Record #1 of 1\nID: ${id}\nTI: ${title}\nAB: ${text}\n\n`),
  jats: records(
    ({ title, text }) =>
      `<article><front><article-meta><title-group><article-title>${xml(title)}</article-title></title-group>` +
      `<abstract><p>${xml(text)}</p></abstract></article-meta></front></article>\n`,
    '<pmc-articleset>\n',
    '</pmc-articleset>\n',
  ),
  pubtator: records(({ title, text }, pmid) => `${pmid}|t|${title}\n${pmid}|a|${text}\n\n`),
  'bioc-xml': records(
    ({ title, text }, pmid) =>
      `<document><id>${pmid}</id><passage><text>${xml(title)}</text></passage><passage><text>${xml(text)}</text></passage></document>\n`,
    '<collection>\n',
    '</collection>\n',
  ),
  'bioc-json': (documents) => [
    JSON.stringify({
      documents: documents.map(({ id, title, text }) => ({ id, passages: [{ text: title }, { text }] })),
    }),
  ],
  conllu: records(({ id, title, text }) => {
    const row = (word: string, at: number): string => `${at + 1}\t${word}\t_\tNOUN\t_\t_\t_\t_\t_\t_\n`;
    const sentences = sentencesOf(text).map((words) => `${words.map(row).join('')}\n`);
    return `# newdoc id = ${id}\n# title = ${title}\n${sentences.join('')}`;
  }),
  bio: records(({ title, text }) => {
    const sentences = sentencesOf(`${title} ${text}`).map((words) => `${words.join('\tO\n')}\tO\n\n`);
    return `-DOCSTART-\tO\n\n${sentences.join('')}`;
  }),
};
