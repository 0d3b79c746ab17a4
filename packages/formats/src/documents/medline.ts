import type { Source } from '../input/source.js';
import { doiOf, languageOf, pmidOf, yearOf } from './fields.js';
import type { Draft, Entries } from './format.js';
import { abstractOf } from './abstract.js';
import { collapse, plainWrapped, titleOf } from './markup.js';
import { readTagged } from './tagged.js';
import type { Fields } from './tagged-fields.js';

// prettier-ignore
const TAGS = [
  'PMID', 'TI', 'BTI', 'TT', 'AB', 'OAB', 'OABL', 'DP', 'LA', 'LID', 'AID', 'JT', 'OT', 'MH', 'LR', 'SO',
] as const;
type Tag = (typeof TAGS)[number];

/** PubMed's own format, also called MEDLINE or nbib. A tag is padded to four characters, and a wrapped line indented. */
export function read(source: Source): Entries {
  return readTagged<Tag>(source, {
    opening: (tag) => `(?=....-)${tag} {0,2}- ?`,
    anyTag: '[A-Z][A-Z\\d]{1,3}',
    tags: TAGS,
    once: ['PMID', 'TI'],
    content: ['AB'],
    isCutShort,
    draftOf,
  });
}

/** PubMed ends every article's record with its source, which it dates. A book has none. */
function isCutShort(last: Fields<Tag>, previous: Fields<Tag> | undefined, endsMidLine: boolean): boolean {
  if (last.first('SO', 'BTI')) return false;
  return previous?.first('SO') !== undefined && (endsMidLine || previous.first('LR') !== undefined);
}

function draftOf(fields: Fields<Tag>): Draft {
  const { text, sections } = abstractOf(fields.all('AB').join(' '), plainWrapped);
  const languages = fields.all('OABL');
  return {
    title: titleOf(fields.first('TI', 'BTI'), fields.first('TT')),
    text,
    sections,
    year: yearOf(fields.first('DP')),
    publicationLanguage: languageOf(fields.first('LA')),
    pmid: pmidOf(fields.first('PMID')),
    doi: doiOf(fields.all('LID').find(isDoi) ?? fields.all('AID').find(isDoi)),
    journal: plainWrapped(fields.first('JT', 'BTI')),
    keywords: fields.all('OT').map((keyword) => plainWrapped(unstarred(keyword))),
    meshHeadings: fields.all('MH').map(descriptorOf),
    otherAbstracts: fields
      .all('OAB')
      .map((other, i) => ({
        language: languageOf(languages[i]),
        text: abstractOf(other.replace(/^Publisher: /, '')).text,
      }))
      .filter(({ text }) => text !== ''),
    revised: fields.first('LR'),
  };
}

function isDoi(id: string): boolean {
  return /\[doi\]/i.test(id);
}

/** A star marks a major topic. */
function unstarred(term: string): string {
  return term.startsWith('*') ? term.slice(1) : term;
}

/** A heading without its qualifiers. */
function descriptorOf(heading: string): string {
  const slash = heading.indexOf('/');
  const descriptor = unstarred(slash < 0 ? heading : heading.slice(0, slash));
  return descriptor.includes('\n') ? collapse(descriptor) : descriptor;
}
