import {
  SECTIONS,
  type Document,
  type LabelledDocument,
  type LabelledSentence,
  type Registry,
  type Segment,
} from '@bioterm/core';
import { analyseFor, type ModelledText, type ModelOptions } from './analyse-for.js';
import { labelSegment, type LabelOptions, type SentenceLabels } from './label-segment.js';

type Sentences = Pick<
  Segment,
  'language' | 'documents' | 'outlines' | 'sentenceBounds' | 'inTitle' | 'sentenceStarts' | 'sentenceEnds'
>;

/** A batch's labels in flat arrays, which cross threads cheaply. */
export interface LabelledBatch {
  segments: (Sentences & { labels: SentenceLabels })[];
  leftOut: ModelledText['leftOut'];
}

export type SectionOptions = ModelOptions & Pick<LabelOptions, 'ignoreHeadings'>;

export async function labelBatch(
  documents: readonly Document[],
  registry: Registry,
  options: SectionOptions = {},
): Promise<LabelledBatch> {
  const { parts, leftOut } = await analyseFor(documents, registry, options);
  const segments = parts.map(({ segment, model }) => {
    const { language, outlines, sentenceBounds, inTitle, sentenceStarts, sentenceEnds } = segment;
    const labels = labelSegment(model, segment, documents, registry, options);
    return {
      language,
      documents: segment.documents,
      outlines,
      sentenceBounds,
      inTitle,
      sentenceStarts,
      sentenceEnds,
      labels,
    };
  });
  return { segments, leftOut };
}

/** The documents of a batch with their labelled sentences, in order, without those that were left out. */
export function labelledDocuments(documents: readonly Document[], { segments }: LabelledBatch): LabelledDocument[] {
  const labelled = new Array<LabelledDocument>(documents.length);
  for (const segment of segments) {
    segment.documents.forEach((position, index) => {
      const { language, outlines } = segment;
      const document = documents[position];
      const sentences = sentencesOf(segment, index, document.text);
      labelled[position] = {
        ...document,
        language,
        ...(outlines[index].length > 0 && { sections: outlines[index] }),
        sentences,
      };
    });
  }
  return labelled.filter(Boolean);
}

function sentencesOf(segment: LabelledBatch['segments'][number], document: number, text: string): LabelledSentence[] {
  const { sentenceBounds, inTitle, sentenceStarts, sentenceEnds } = segment;
  const { sections, findings, probabilities, byHeading } = segment.labels;
  const sentences: LabelledSentence[] = [];
  for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
    if (inTitle[sentence]) continue;
    const [start, end] = [sentenceStarts[sentence], sentenceEnds[sentence]];
    const continues = sentences.length > 0 && findings[sentence - 1];
    sentences.push({
      start,
      end,
      text: text.slice(start, end),
      section: sections ? SECTIONS[sections[sentence]] : null,
      tag: !findings[sentence] ? 'O' : continues ? 'I-RS' : 'B-RS',
      probability: Math.round(1000 * probabilities[sentence]) / 1000,
      source: byHeading[sentence] ? 'heading' : 'model',
    });
  }
  return sentences;
}
