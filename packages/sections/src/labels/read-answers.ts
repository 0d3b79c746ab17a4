import { BiotermError, type Document, type Segment } from '@bioterm/core';
import { sectionsOfHeading } from '@bioterm/text';
import { passagesOf } from './passages.js';
import { readHeadings } from './read-headings.js';
import { ANY, FINDINGS, OTHER, setOf, type SectionSet } from './section-set.js';

/** Labels that mean more, or something else, than the same word as a heading. */
const LABELS = new Map([
  ...['FINDING', 'OUTCOME', 'B-RS', 'I-RS'].map((label) => [label, FINDINGS] as const),
  ['O', ANY & ~FINDINGS],
  ['OTHER', OTHER],
  ['UNASSIGNED', ANY],
]);

export interface Answers {
  /** Per sentence: the sections that its label or, failing that, its heading allows. */
  sets: Uint8Array;
  /** Per sentence: 1 in a section that follows the abstract proper, such as its funding. */
  inTrailer: Uint8Array;
}

export function readAnswers(segment: Segment, documents: readonly Document[]): Answers {
  const sets = readHeadings(segment);
  const inTrailer = new Uint8Array(sets.length);
  segment.documents.forEach((position, document) => {
    const { id, sentences = [] } = documents[position];
    for (const { section, first, end } of passagesOf(segment, document)) {
      const isTrailer = section.trailer || (!section.label && sentences.length === 0 && sets[first] === OTHER);
      if (isTrailer) inTrailer.fill(1, first, end);
      if (isTrailer || section.label) sets.fill(isTrailer ? OTHER : setOfLabel(id, section.label), first, end);
    }
    // Supplied sentences are kept one for one, after those of the title.
    const first = segment.sentenceBounds[document + 1] - sentences.length;
    sentences.forEach(({ label }, index) => {
      if (label) sets[first + index] = setOfLabel(id, label);
    });
  });
  return { sets, inTrailer };
}

function setOfLabel(id: string, label = ''): SectionSet {
  const set = LABELS.get(label.toUpperCase()) ?? setOf(sectionsOfHeading(label));
  if (set) return set;
  throw new BiotermError(
    'INPUT',
    `Document ${id} has the label ${JSON.stringify(label)}, which names no section. ` +
      'Use BACKGROUND, OBJECTIVE, METHODS, RESULTS, CONCLUSIONS, OTHER, or FINDING for results or conclusions.',
  );
}
