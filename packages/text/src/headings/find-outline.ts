import type { Document, DocumentSection } from '@bioterm/core';
import { isInCapitals, scanHeadings, type HeadingCandidate } from './scan-headings.js';
import { sectionsOfHeading } from './sections-of-heading.js';

/**
 * A document's sections: those of its markup, split further at inline headings. An inline heading lies in the gap
 * before its section. Empty for a text with neither.
 */
export function findOutline({ text, sections = [] }: Pick<Document, 'text' | 'sections'>): DocumentSection[] {
  if (sections.length > 0) return sections.flatMap((section) => splitSection(text, section));
  const outline = splitSection(text, { start: 0, end: text.length });
  return outline.some(({ heading }) => heading !== undefined) ? outline : [];
}

function splitSection(text: string, section: DocumentSection): DocumentSection[] {
  const body = text.slice(section.start, section.end);
  const candidates = scanHeadings(body);
  // Under a heading from markup, words such as `Patients:` only divide that section.
  const headings = section.heading ? candidates.filter(standsAlone) : believable(candidates);
  if (headings.length === 0) return [section];

  const span = (start: number, end = body.length): DocumentSection => ({
    start: section.start + start,
    end: section.start + start + body.slice(start, end).trimEnd().length,
  });
  const { label, trailer } = section;
  const parts = headings.map(({ heading, end }, index) => ({
    heading,
    ...(label && { label }),
    ...(trailer && { trailer }),
    ...span(end, headings[index + 1]?.start),
  }));
  const opening = { ...section, ...span(0, headings[0].start) };
  return /[\p{L}\p{N}]/u.test(text.slice(opening.start, opening.end)) ? [opening, ...parts] : parts;
}

function standsAlone({ plain, mark, heading }: HeadingCandidate): boolean {
  return plain && (mark !== 'none' || isInCapitals(heading));
}

/** A doubtful candidate counts in an abstract that has other headings, if it keeps to their style and order. */
function believable(candidates: HeadingCandidate[]): HeadingCandidate[] {
  const plain = candidates.filter((candidate) => candidate.plain);
  if (plain.length < 2 && !(plain.some(standsAlone) && candidates.length > 1)) return plain.filter(standsAlone);
  const marks = new Set(plain.map(({ mark }) => mark));
  const unmarked = plain.filter(({ mark }) => mark === 'none').length;
  let afterResults = false;
  return candidates.filter((candidate) => {
    const sections = sectionsOfHeading(candidate.heading);
    const styled = candidate.mark === 'none' ? unmarked > 1 : marks.has(candidate.mark) || candidate.mark === 'colon';
    const subheading = afterResults && !candidate.plain && sections.includes('METHODS');
    if (!standsAlone(candidate) && (!styled || subheading)) return false;
    afterResults = sections.includes('RESULTS');
    return true;
  });
}
