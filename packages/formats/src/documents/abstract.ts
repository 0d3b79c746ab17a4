import type { DocumentSection } from '@bioterm/core';
import { plain } from './markup.js';

/** A stretch of an abstract, under a heading if its markup gives one. */
export type Part = Pick<DocumentSection, 'heading' | 'category'> & { text: string };

const HEADING = /<(?:h[1-6]|(?:jats:)?title)>([^<]{1,100})<\/[\w:]+>/i;

/** EBSCO adds five sentences of terms of use to each abstract. */
const TERMS_OF_USE = /\[ABSTRACT FROM [A-Z]+\][^]{0,50}Copyright of [^]{0,1000}$/;

const NO_ABSTRACT =
  /^[[(]?(?:no abstract(?: is)?(?: available| provided| present)?|abstract (?:not available|unavailable|available from the publisher)|not available|pas de résumé(?: disponible)?|n\/?a|nan|null|none|-)\.?[\])]?\.?$/i;

/** The text and sections of an abstract that comes in parts. Headings stay outside the text. */
export function joinParts(parts: readonly Part[]): { text: string; sections?: DocumentSection[] } {
  const filled = parts.filter(({ text }) => text !== '');
  const text = filled.map((part) => part.text).join(' ');
  if (text.length < 60 && NO_ABSTRACT.test(text)) return { text: '' };
  if (!filled.some(({ heading }) => heading)) return { text };
  let end = -1;
  const sections = filled.map(({ heading, category, text }) => ({
    ...(heading ? { heading } : {}),
    ...(category ? { category } : {}),
    start: end + 1,
    end: (end += 1 + text.length),
  }));
  return { text, sections };
}

/** The text and sections of an abstract in one field, where Crossref and Europe PMC mark headings with tags. */
export function abstractOf(field = '', clean: (field: string) => string = plain): ReturnType<typeof joinParts> {
  const own = field.includes('[A') ? field.replace(TERMS_OF_USE, '') : field;
  const [opening, ...rest] = own.includes('</') ? own.split(HEADING) : [own];
  const parts: Part[] = [{ text: clean(opening) }];
  for (let i = 0; i < rest.length; i += 2) parts.push({ heading: headingOf(rest[i]), text: clean(rest[i + 1]) });
  return joinParts(parts);
}

/** A heading without its closing colon. The word "Abstract" is none, nor is PubMed's "UNLABELLED". */
export function headingOf(field: string | undefined): string | undefined {
  const heading = plain(field).replace(/\s?[:.]$/, '');
  return /^(|abstract|résumé|unlabell?ed)$/i.test(heading) ? undefined : heading;
}

/** An abstract as one text, with its headings inline. */
export function inlineText(parts: readonly Part[]): string {
  return joinParts(parts.map(({ heading, text }) => ({ text: heading ? `${heading}: ${text}` : text }))).text;
}
