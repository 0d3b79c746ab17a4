import type { Source } from '../input/source.js';
import { doiOf, languageOf, pmidOf, yearOf } from './fields.js';
import type { Draft, Entries } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, titleOf } from './markup.js';
import { readTagged, SPACE_OR_END } from './tagged.js';
import type { Fields } from './tagged-fields.js';

const TAGS = ['PT', 'ER', 'TI', 'AB', 'PY', 'EA', 'LA', 'PM', 'UT', 'DI', 'SO', 'DE'] as const;
type Tag = (typeof TAGS)[number];

/** Web of Science's plain text. A wrapped line is indented. */
export function read(source: Source): Entries {
  const syntax = { opening: (tag: string) => `${tag}${SPACE_OR_END}`, anyTag: '[A-Z][A-Z\\d]' };
  return readTagged<Tag>(source, { ...syntax, tags: TAGS, once: ['PT'], end: 'ER', content: ['TI', 'AB'], draftOf });
}

function draftOf(fields: Fields<Tag>): Draft {
  const pmid = pmidOf(fields.first('PM'));
  return {
    id: pmid ?? fields.first('UT'),
    title: titleOf(fields.first('TI')),
    ...abstractOf(fields.all('AB').join(' ')),
    // An early-access paper has no year of publication yet.
    year: yearOf(fields.first('PY', 'EA')),
    publicationLanguage: languageOf(fields.first('LA')),
    pmid,
    doi: doiOf(fields.first('DI')),
    journal: plain(fields.first('SO')),
    keywords: listOf(fields.all('DE')),
  };
}
