import type { Source } from '../input/source.js';
import { all, first, type Element } from '../xml/element.js';
import { textAt, textOf } from '../xml/text-of.js';
import { readElements } from '../xml/read-elements.js';
import { doiOf, languageOf, pmidOf, yearOf } from './fields.js';
import type { Draft, Entry } from './format.js';
import { headingOf, inlineText, joinParts, type Part } from './abstract.js';
import { collapse, plain, titleOf } from './markup.js';

const LAYOUT = {
  records: ['PubmedArticle', 'PubmedBookArticle', 'MedlineCitation', 'DeleteCitation', 'DeleteDocument'],
  nested: 'MedlineCitation',
  // prettier-ignore
  unread: [
    'AuthorList', 'ReferenceList', 'History', 'GrantList', 'ChemicalList', 'CommentsCorrectionsList', 'DataBankList',
    'InvestigatorList', 'PublicationTypeList', 'MedlineJournalInfo', 'DateCreated', 'DateCompleted', 'Sections',
    'QualifierName', 'CoiStatement', 'SupplMeshList', 'ISSN', 'Pagination', 'ISOAbbreviation',
  ],
};

/** PubMed and MEDLINE XML (dtd.nlm.nih.gov/ncbi/pubmed/out): articles, books and deletions. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  for await (const record of readElements(source, LAYOUT)) {
    if ('fault' in record) {
      const pmid = /<PMID[^<>]*>(\d+)/.exec(record.source)?.[1];
      yield { place: pmid ? `${record.place}, PMID ${pmid}` : record.place, fault: record.fault };
    } else if (record.element.name.startsWith('Delete')) {
      for (const pmid of all(record.element, 'PMID')) yield { deletedPmid: textOf(pmid).trim() };
    } else {
      yield { place: record.place, draft: draftOf(record.element) };
    }
  }
}

function draftOf(record: Element): Draft {
  const citation = first(record, 'MedlineCitation') ?? first(record, 'BookDocument') ?? record;
  const article = first(citation, 'Article') ?? citation;
  const book = first(citation, 'Book');
  const published = first(article, 'Journal', 'JournalIssue', 'PubDate') ?? first(book, 'PubDate');
  const dois = [
    ...all(article, 'ELocationID').filter(
      ({ attributes }) => attributes.EIdType === 'doi' && attributes.ValidYN !== 'N',
    ),
    ...[first(record, 'PubmedData'), first(record, 'PubmedBookData'), citation]
      .flatMap((parent) => all(parent, 'ArticleIdList', 'ArticleId'))
      .filter(({ attributes }) => attributes.IdType === 'doi'),
  ];
  return {
    title: titleOf(textAt(article, 'ArticleTitle') || textAt(book, 'BookTitle'), textAt(article, 'VernacularTitle')),
    ...joinParts(partsOf(first(article, 'Abstract'))),
    year: yearOf(
      textAt(published, 'Year') || textAt(published, 'MedlineDate') || textAt(article, 'ArticleDate', 'Year'),
    ),
    publicationLanguage: languageOf(textAt(article, 'Language')),
    pmid: pmidOf(textAt(citation, 'PMID')),
    doi: doiOf(textOf(dois[0])),
    journal: collapse(textAt(article, 'Journal', 'Title') || textAt(book, 'BookTitle')),
    keywords: all(citation, 'KeywordList', 'Keyword')
      .map((keyword) => plain(textOf(keyword)))
      .filter(Boolean),
    meshHeadings: all(citation, 'MeshHeadingList', 'MeshHeading', 'DescriptorName').map((name) => textOf(name).trim()),
    otherAbstracts: all(citation, 'OtherAbstract')
      .map((other) => ({ language: languageOf(other.attributes.Language), text: inlineText(partsOf(other)) }))
      .filter(({ text }) => text !== ''),
    revised: ['Year', 'Month', 'Day'].map((part) => textAt(citation, 'DateRevised', part)).join(''),
  };
}

function partsOf(abstract: Element | undefined): Part[] {
  return all(abstract, 'AbstractText').map((part) => {
    const { Label, NlmCategory } = part.attributes;
    const category = NlmCategory === 'UNASSIGNED' || NlmCategory === 'UNLABELLED' ? undefined : NlmCategory;
    return { heading: headingOf(Label), category, text: plain(textOf(part)) };
  });
}
