import type { Document, TextStage, TrainingDocument } from '@bioterm/core';
import { analyseText, findBoilerplate } from '@bioterm/text';
import { readAnswers } from '../labels/read-answers.js';
import { isFinding, type SectionSet } from '../labels/section-set.js';
import { viewAbstracts } from '../views/view-abstracts.js';

/** An abstract to learn from. */
export interface Example extends TrainingDocument {
  /** Per sentence: the sections that its label or heading allows. */
  sets: SectionSet[];
  /** How many abstracts it counts for. */
  weight?: number;
}

/** The documents that have text, with whatever their labels or headings say of each sentence. */
export async function readExamples(
  documents: readonly Document[],
  options: { language?: string; stages?: readonly TextStage[]; withoutTrailers?: boolean } = {},
): Promise<Example[]> {
  const { segments } = await analyseText(documents, options);
  return segments.flatMap((segment) => {
    const answers = readAnswers(segment, documents);
    const boilerplate = findBoilerplate(segment, documents);
    const hidden = (at: number): unknown => boilerplate[at] || (options.withoutTrailers && answers.inTrailer[at]);
    return viewAbstracts(segment, documents, hidden).map((abstract) => {
      const sets = abstract.sentences.map(({ number }) => answers.sets[number]);
      return { ...abstract, sets, inResults: sets.map(isFinding) };
    });
  });
}
