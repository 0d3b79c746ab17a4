import type { Document, TextStage } from '@bioterm/core';
import { analyseText, type TextAnalysis } from '@bioterm/text';
import type { ModelFile } from '../model-file.js';
import { openEntityTagger, openTagger } from './models.js';

export interface TextJobOptions {
  language?: string;
  stages: TextStage[];
  tagger?: ModelFile;
  entityTagger?: ModelFile;
}

export async function job(documents: Document[], options: TextJobOptions): Promise<TextAnalysis> {
  return analyseText(documents, {
    language: options.language,
    stages: options.stages,
    tagger: options.tagger && (await openTagger(options.tagger)),
    entityTagger: options.entityTagger && (await openEntityTagger(options.entityTagger)),
  });
}
