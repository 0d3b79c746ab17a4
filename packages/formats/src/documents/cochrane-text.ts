import type { Source } from '../input/source.js';
import { doiOf, pmidOf, yearOf } from './fields.js';
import type { Draft, Entries } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, titleOf } from './markup.js';
import { readTagged, SPACE_OR_END } from './tagged.js';
import type { Fields } from './tagged-fields.js';

const TAGS = ['ID', 'TI', 'AB', 'YR', 'PM', 'DOI', 'SO', 'KY'] as const;
type Tag = (typeof TAGS)[number];

/** The Cochrane Library's plain text. */
export function read(source: Source): Entries {
  const syntax = { opening: (tag: string) => `${tag}:${SPACE_OR_END}`, anyTag: '(?:[A-Z]{2}|DOI)' };
  return readTagged<Tag>(source, { ...syntax, tags: TAGS, once: ['ID'], content: ['TI', 'AB'], draftOf });
}

function draftOf(fields: Fields<Tag>): Draft {
  const pmid = pmidOf(fields.first('PM'));
  return {
    id: pmid ?? fields.first('ID'),
    title: titleOf(fields.first('TI')),
    ...abstractOf(fields.all('AB').join(' ')),
    year: yearOf(fields.first('YR')),
    pmid,
    doi: doiOf(fields.first('DOI')),
    journal: plain(fields.first('SO')),
    keywords: listOf(fields.all('KY')),
  };
}
