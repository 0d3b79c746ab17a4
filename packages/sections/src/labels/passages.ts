import type { DocumentSection, Segment } from '@bioterm/core';

/** A section of a document's outline, with the segment's sentences `first` up to `end` that lie in it. */
export interface Passage {
  section: DocumentSection;
  first: number;
  end: number;
}

export function passagesOf(segment: Segment, document: number): Passage[] {
  const { sentenceBounds, sentenceEnds, inTitle } = segment;
  const last = sentenceBounds[document + 1];
  let sentence = sentenceBounds[document];
  // A supplied sentence may begin with its heading, so its end decides where it lies.
  const skipTo = (offset: number): number => {
    while (sentence < last && (inTitle[sentence] || sentenceEnds[sentence] <= offset)) sentence++;
    return sentence;
  };
  return segment.outlines[document].map((section) => ({
    section,
    first: skipTo(section.start),
    end: skipTo(section.end),
  }));
}
