import { cutShort } from '../input/cut-short.js';
import { LIMITS, tooLarge } from '../input/limits.js';
import { isBlank, readBlocks } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { doiOf, languageOf, yearOf } from './fields.js';
import type { Draft, Entry } from './format.js';
import { abstractOf } from './abstract.js';
import { collapse, titleOf } from './markup.js';

const NUMBER = /^\d+\.\s/;
/** The journal, then the date: `Lancet. 2020 Mar 7;395:1-9.` */
const CITATION = /^(.{2,250}?)\. ((?:1[89]|20)\d\d)(?=[ ;:.-])/;
const PMID = /^PMID: ?(\d+)/im;
const LANGUAGE = /^\[Article in ([^\]]+)\]/i;
const BOOK = /^(?:In: )?(.+?)(?: \[Internet\])?\. .*: .+; ((?:1[89]|20)\d\d)\b/;

/** Paragraphs that are about the paper and no part of its abstract. */
const ABOUT =
  /^(Author information:|Collaborators:|Conflict of interest statement:|\[No authors listed\]|RETRACTED ARTICLE$|DOI: |PMCID: )/i;
/** A link to another paper: its kind on a line of its own, and an indented citation. */
const LINK = /^\w[\w ]{3,50} (in|on|of|for|from)\s*\n {2,}\S/;
/** After a paragraph of abstract, a short one that is the publisher's notice. */
const NOTICE =
  /^.{0,80}?(©|\([cC]\) ?(19|20)\d\d)|^(\p{Lu}\w* )?Copyright\b|^(Published (by|20\d\d)|This (article|work) is (protected|licensed|a U)|Creative Commons)|[Aa]ll rights reserved\.?$/u;
const TRANSLATION = /^(Publisher|Plain Language Summary): /;

/** PubMed's "Abstract (text)": numbered records in paragraphs, each closed by its PMID. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  let paragraphs: string[] = [];
  let start = 0;
  let size = 0;
  for await (const { lines, line } of readBlocks(source, (text, previous) => isBlank(previous) && !isBlank(text))) {
    const paragraph = lines.join('\n').trim();
    // A statement of conflicts may follow a record, and a title may precede the first.
    const opens = NUMBER.test(paragraph) || CITATION.test(collapse(paragraph));
    if (paragraphs.length === 0 && (!opens || ABOUT.test(paragraph))) {
      if (PMID.test(paragraph)) yield { place: `line ${line}`, fault: 'its numbered first line is missing' };
      continue;
    }
    // A record has one citation, so a numbered one means that the last record lost its PMID.
    if (
      paragraphs.length > 0 &&
      NUMBER.test(paragraph) &&
      /\. (1[89]|20)\d\d[ \w-]*(;\d|[.:] doi)/.test(collapse(paragraph).slice(0, 200))
    ) {
      if (paragraphs.length > 1) yield { place: `line ${start}`, draft: draftOf([...paragraphs, '']) };
      paragraphs = [];
    }
    if (paragraphs.length === 0) [start, size] = [line, 0];
    if ((size += paragraph.length) > LIMITS.record) throw tooLarge(`the record at line ${start}`, LIMITS.record);
    paragraphs.push(paragraph);
    if (!PMID.test(paragraph)) continue;
    yield { place: `line ${start}`, draft: draftOf(paragraphs) };
    paragraphs = [];
  }
  if (paragraphs.length > 0) throw cutShort(`the record at line ${start} has no closing PMID`);
}

function draftOf(paragraphs: string[]): Draft {
  const identifiers = paragraphs[paragraphs.length - 1];
  const [opening = '', ...rest] = paragraphs
    .slice(0, -1)
    .map((paragraph, i) => (i === 0 ? paragraph.replace(NUMBER, '') : paragraph))
    .filter((paragraph) => !ABOUT.test(paragraph) && !LINK.test(paragraph))
    .map(collapse);
  /** Takes a paragraph from among the first that are left. */
  const take = (within: number, fits: (paragraph: string) => boolean): string => {
    const index = rest.slice(0, within).findIndex(fits);
    return index < 0 ? '' : rest.splice(index, 1)[0];
  };

  // A book opens with its title, and names its publisher after its authors.
  const citation = CITATION.exec(opening);
  const title = citation ? take(1, () => true) : opening;
  const language = take(1, (paragraph) => LANGUAGE.test(paragraph));
  const source = citation ?? BOOK.exec(take(2, (paragraph) => paragraph.length < 600 && BOOK.test(paragraph)));
  take(1, isAuthors);
  const body = rest.filter(
    (paragraph, i) =>
      !(i > 0 && paragraph.length < 700 && NOTICE.test(paragraph)) && !/^(©|Copyright ©)/.test(paragraph),
  );
  return {
    title: titleOf(title),
    ...abstractOf(body.filter((paragraph) => !TRANSLATION.test(paragraph)).join(' ')),
    year: yearOf(source?.[2]),
    publicationLanguage: languageOf(LANGUAGE.exec(language)?.[1]),
    pmid: PMID.exec(identifiers)?.[1],
    doi: doiOf(/^DOI: (.*)/im.exec(identifiers)?.[1]),
    journal: source?.[1],
    otherAbstracts: body
      .filter((paragraph) => TRANSLATION.test(paragraph))
      .map((paragraph) => ({ text: abstractOf(paragraph.replace(TRANSLATION, '')).text }))
      .filter(({ text }) => text !== ''),
  };
}

/** It opens with a surname and initials, or names a group: most of its words have capitals, unlike a sentence's. */
function isAuthors(paragraph: string): boolean {
  if (
    /^(\S+ ){1,4}\p{Lu}{1,4}( Jr| \d\w\w)?(\(.{1,3}\))*(\.$|[,;] (\S+ ){1,4}\p{Lu})/u.test(paragraph) &&
    !/^[\p{Lu} ]+:/u.test(paragraph)
  ) {
    if (!/\p{Ll}{3}\. \p{Lu}\p{Ll}* \p{Ll}/u.test(paragraph)) return true;
  }
  const words = paragraph.match(/\p{L}{4,}/gu) ?? [];
  return words.filter((word) => /^\p{Lu}\p{Ll}/u.test(word)).length > 0.6 * words.length;
}
