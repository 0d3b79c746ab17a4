import type { DocumentSection, Segment } from '@bioterm/core';
import { sectionsOfHeading } from '@bioterm/text';
import { passagesOf } from './passages.js';
import { ANY, FINDINGS, OTHER, setOf, type SectionSet } from './section-set.js';

/** The sentences at which the text under one heading could be a whole abstract. */
const WHOLE_ABSTRACT = 5;
const CONCLUSIONS = setOf(['CONCLUSIONS']);

/** Per sentence: the sections that its heading allows. */
export function readHeadings(segment: Segment): Uint8Array {
  const sets = new Uint8Array(segment.inTitle.length).fill(ANY);
  const known = new Map<string, SectionSet>();
  const named = (heading = ''): SectionSet =>
    known.get(heading) ?? known.set(heading, setOf(sectionsOfHeading(heading))).get(heading) ?? 0;
  const setUnder = ({ heading, category }: DocumentSection): SectionSet => named(heading) || named(category) || ANY;

  for (let document = 0; document < segment.documents.length; document++) {
    const passages = passagesOf(segment, document).filter(({ first, end }) => first < end);
    for (const { section, first, end } of passages) sets.fill(setUnder(section), first, end);
    if (passages.length === 0) continue;

    const [{ section, first, end }, ...rest] = passages;
    const holdsAll = end - first >= WHOLE_ABSTRACT && rest.every((later) => !(setUnder(later.section) & ~OTHER));
    // `Summary` or `Significance` concludes an abstract only at its end.
    const introduces = setUnder(section) === CONCLUSIONS && !/conclu/i.test(section.heading ?? 'conclusions');
    if (introduces && (holdsAll || rest.length > 0)) sets.fill(ANY, first, end);
    // An export that kept only the first heading must not lose its findings to it.
    else if (holdsAll && !(setUnder(section) & FINDINGS)) sets.fill(ANY, first + 1, end);
  }
  return sets;
}
