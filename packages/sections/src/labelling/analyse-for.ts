import { BiotermError, type Document, type Registry, type Segment } from '@bioterm/core';
import { analyseText, type TextAnalysis } from '@bioterm/text';
import { openChoice, openModel, type ModelChoice } from '../model/open-model.js';
import type { SectionModel } from '../model/section-model.js';

export interface ModelOptions {
  /** `default`, `paper`, or a model. */
  model?: ModelChoice;
  /** Takes the place of `model` in the languages that it knows. */
  preferred?: SectionModel;
  /** Analyse every document as this language. By default it is detected for each. */
  language?: string;
}

export interface ModelledText {
  parts: { segment: Segment; model: SectionModel }[];
  /** The documents in a language that the model does not know. */
  leftOut: TextAnalysis['leftOut'];
}

/** Analyses a batch as far as the model's features need, and pairs each language's segment with its model. */
export async function analyseFor(
  documents: readonly Document[],
  registry: Registry,
  { model: choice = 'default', preferred, language }: ModelOptions,
): Promise<ModelledText> {
  // The default models need no stage, so one is opened only if its language occurs.
  const stages = choice === 'default' ? [] : (await openChoice(choice)).stages(registry);
  stages.push(...(preferred?.stages(registry) ?? []));
  const { segments, leftOut } = await analyseText(documents, { language, stages });
  const parts: ModelledText['parts'] = [];
  for (const segment of segments) {
    const model = await openModel(choice, segment.language, preferred);
    if (model) parts.push({ segment, model });
    else if (language)
      throw new BiotermError('USAGE', `That model was not trained on ${language}. Use the default one.`);
    else for (const document of segment.documents) leftOut.push({ document, language: segment.language });
  }
  return { parts, leftOut };
}
