import type { Source } from '../input/source.js';
import { all, type Element } from '../xml/element.js';
import { textAt, textOf } from '../xml/text-of.js';
import { readElements } from '../xml/read-elements.js';
import { doiOf, isPubmed, languageOf, pmidOf, pmidWithin, yearOf } from './fields.js';
import type { Draft, Entry } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, plainLines, titleOf } from './markup.js';

const LAYOUT = { records: ['record'], unread: ['contributors', 'auth-address', 'notes', 'foreign-keys'] };

/** EndNote's XML, which Zotero and Mendeley write too. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  for await (const record of readElements(source, LAYOUT))
    yield 'fault' in record ? record : { place: record.place, draft: draftOf(record.element) };
}

function draftOf(record: Element): Draft {
  const database = `${textAt(record, 'remote-database-provider')} ${textAt(record, 'remote-database-name')}`;
  const pmid =
    (isPubmed(database) ? pmidOf(textAt(record, 'accession-num')) : undefined) ??
    pmidWithin(textAt(record, 'urls', 'related-urls', 'url'));
  return {
    id: pmid ?? (textAt(record, 'accession-num') || undefined),
    title: titleOf(textAt(record, 'titles', 'title'), textAt(record, 'orig-pub')),
    ...abstractOf(
      all(record, 'abstract')
        .map((abstract) => textOf(abstract))
        .join('\n'),
      plainLines,
    ),
    year: yearOf(textAt(record, 'dates', 'year') || textAt(record, 'dates', 'pub-dates', 'date')),
    publicationLanguage: languageOf(textAt(record, 'language')),
    pmid,
    doi: doiOf(textAt(record, 'electronic-resource-num')),
    journal: plain(textAt(record, 'periodical', 'full-title') || textAt(record, 'titles', 'secondary-title')),
    keywords: listOf(
      all(record, 'keywords', 'keyword').map((keyword) => textOf(keyword)),
      '\n',
    ),
  };
}
