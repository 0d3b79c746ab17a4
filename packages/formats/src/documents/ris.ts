import type { Source } from '../input/source.js';
import { doiOf, isPubmed, languageOf, pmidOf, pmidWithin, yearOf } from './fields.js';
import type { Draft, Entries } from './format.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, titleOf } from './markup.js';
import { HYPHEN, readTagged, SPACE } from './tagged.js';
import type { Fields } from './tagged-fields.js';

// prettier-ignore
const TAGS = [
  'TY', 'ER', 'TI', 'T1', 'CT', 'BT', 'ST', 'TT', 'OP', 'AB', 'N2', 'PY', 'Y1', 'YR', 'DA', 'LA', 'DO', 'DOI', 'DI',
  'M3', 'L3', 'JF', 'T2', 'JO', 'JA', 'J2', 'KW', 'ID', 'AN', 'UI', 'U2', 'DB', 'DP', 'PMID', 'PM', 'C2', 'C3',
  'C5', 'UR',
] as const;
type Tag = (typeof TAGS)[number];

/** RIS, as Embase, Scopus, Ovid, Cochrane, EBSCO, ProQuest, EndNote and Zotero each write it. */
export function read(source: Source): Entries {
  // A wrapped line may start "CI - 95%", so one space makes a tag of any two letters only where the file writes TY so.
  const loose = /^ {0,3}TY\s[-–]/im.test(source.head) ? '' : '(?<=TY|TI|T1|AB|N2|PY|ER)';
  const separator = `(?:${SPACE}{2}${HYPHEN}|${loose}${SPACE}${HYPHEN}(?=\\s|$))`;
  // Ovid's "Reprint/Medlars" has the same tags, but none to open or close a record.
  const isMedlars = /^UI {2}- /m.test(source.head) && !/^ {0,3}TY /im.test(source.head);
  return readTagged<Tag>(source, {
    opening: (tag) => ` {0,3}${tag}${separator}`,
    anyTag: '(?:[A-Z][A-Z\\d]|DOI|PMID)',
    tags: TAGS,
    ...(isMedlars ? { once: ['DB', 'UI'] } : { once: ['TY'], end: 'ER' }),
    content: ['TI', 'T1', 'AB', 'N2'],
    draftOf,
  });
}

function draftOf(fields: Fields<Tag>): Draft {
  const pmid = pmidIn(fields);
  const isEmbase = /^L\d+$/.test(fields.first('U2') ?? '');
  return {
    id: pmid ?? (isEmbase ? fields.first('U2') : fields.first('AN', 'ID', 'UI')),
    title: titleOf(fields.first('TI', 'T1', 'CT', 'BT', 'ST'), fields.first('TT', 'OP')),
    ...abstractOf([...new Set(fields.all('AB', 'N2'))].join(' ')),
    year: yearOf(fields.first('PY')) ?? yearOf(fields.first('Y1', 'YR', 'DA')),
    publicationLanguage: languageOf(fields.first('LA')),
    pmid,
    doi: (['DO', 'DOI', 'DI', 'M3', 'L3'] as const).map((tag) => doiOf(fields.first(tag))).find(Boolean),
    journal: plain(fields.first('JF', 'T2', 'JO', 'JA', 'J2')),
    // EndNote writes one keyword a line under a single tag.
    keywords: listOf(fields.all('KW'), /[\n;]/),
  };
}

/** Each vendor has its own tag for the PMID, which others use for other numbers. */
function pmidIn(fields: Fields<Tag>): string | undefined {
  const database = [...fields.all('DB'), ...fields.all('DP')].join(' ');
  const tagIf = (pattern: RegExp, tag: Tag): string | undefined =>
    pattern.test(database) ? fields.first(tag) : undefined;
  return (
    pmidOf(fields.first('PMID', 'PM')) ??
    pmidOf(tagIf(/scopus/i, 'C2')) ??
    pmidOf(tagIf(/embase/i, 'C5')) ??
    pmidOf(tagIf(/^ovid medline/i, 'ID')) ??
    pmidOf(isPubmed(database) ? fields.first('AN', 'UI') : undefined) ??
    pmidOf(/\bPUBMED (\d+)/i.exec(fields.first('C3') ?? '')?.[1]) ??
    pmidWithin(fields.first('UR'))
  );
}
