import type { Document, DocumentView, Segment } from '@bioterm/core';
import { SegmentSentence } from './segment-sentence.js';
import { SegmentWords } from './segment-words.js';

export interface Abstract extends DocumentView {
  readonly title: SegmentSentence[];
  readonly sentences: SegmentSentence[];
}

/** The documents as features see them. Sentences that are `hidden` are left out, and so is a document with no other. */
export function viewAbstracts(
  segment: Segment,
  documents: readonly Document[],
  hidden: (sentence: number) => unknown,
): Abstract[] {
  const { language, sentenceBounds, inTitle } = segment;
  const shared = new SegmentWords(segment);
  const abstracts = Array.from(segment.documents, (position, document) => {
    const { id, title = '', text } = documents[position];
    const abstract: Abstract = { id, language, title: [], sentences: [] };
    for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
      if (hidden(sentence)) continue;
      const list = inTitle[sentence] ? abstract.title : abstract.sentences;
      list.push(new SegmentSentence(shared, inTitle[sentence] ? title : text, sentence, list.length, abstract));
    }
    return abstract;
  });
  return abstracts.filter(({ sentences }) => sentences.length > 0);
}
