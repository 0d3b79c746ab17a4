import type { Source } from '../input/source.js';
import { doiOf, isPubmed, languageOf, pmidOf, pmidWithin, yearOf } from './fields.js';
import type { Draft, Entries } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, titleOf } from './markup.js';
import { readTagged, SPACE_OR_END } from './tagged.js';
import type { Fields } from './tagged-fields.js';

const TAGS = ['0', 'T', 'X', 'D', '8', 'G', 'M', 'U', 'R', 'J', 'B', 'K', 'W', '~'] as const;
type Tag = (typeof TAGS)[number];

/** EndNote's tagged export (.enw), which publishers' sites and Google Scholar offer too. */
export function read(source: Source): Entries {
  const syntax = { opening: (tag: string) => `%${tag}${SPACE_OR_END}`, anyTag: '[!-~]' };
  return readTagged<Tag>(source, { ...syntax, tags: TAGS, once: ['0'], content: ['T', 'X'], draftOf });
}

function draftOf(fields: Fields<Tag>): Draft {
  return {
    title: titleOf(fields.first('T')),
    ...abstractOf(fields.all('X').join(' ')),
    year: yearOf(fields.first('D', '8')),
    publicationLanguage: languageOf(fields.first('G')),
    pmid: isPubmed(fields.first('~', 'W') ?? '') ? pmidOf(fields.first('M')) : pmidWithin(fields.first('U')),
    doi: doiOf(fields.first('R')),
    journal: plain(fields.first('J', 'B')),
    keywords: listOf(fields.all('K'), /[\n;]/),
  };
}
