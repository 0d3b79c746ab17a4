import type { Document, Registry } from '@bioterm/core';
import { candidatesOf, stagesFor, termhoodFor, TermhoodModel } from '@bioterm/terms';
import type { CandidateOptions, CandidateSegment } from '@bioterm/terms';
import type { TextAnalysis } from '@bioterm/text';
import { keepingLatest, type ModelFile } from '../model-file.js';
import type { TextJobOptions } from '../text/job.js';
import type { SectionLabeller } from './section-labeller.js';

export interface TermJobOptions extends CandidateOptions {
  language?: string;
  /** Label each sentence's section, so that a scope can choose by it. */
  sections?: boolean;
  /** The user's model for that. */
  sectionModel?: ModelFile;
  /** Run the learned model, for the measures that need `contexts`. */
  contexts?: boolean;
  /** A user's termhood model. */
  model?: ModelFile;
}

export interface TermBatch extends Pick<TextAnalysis, 'leftOut'> {
  segments: CandidateSegment[];
}

export const openTermhood = keepingLatest(({ bytes, name }) => TermhoodModel.open(bytes, name));

async function labellerFor(options: TermJobOptions, registry: Registry): Promise<SectionLabeller | undefined> {
  if (!options.sections) return undefined;
  return (await import('./section-labeller.js')).sectionLabeller(options.sectionModel, registry);
}

export async function firstHalf(options: TermJobOptions, registry: Registry): Promise<TextJobOptions> {
  const labeller = await labellerFor(options, registry);
  return { language: options.language, stages: [...stagesFor(options), ...(labeller?.stages ?? [])] };
}

export async function job(
  documents: Document[],
  options: TermJobOptions,
  registry: Registry,
  analysis: TextAnalysis,
): Promise<TermBatch> {
  const labeller = await labellerFor(options, registry);
  const own = options.model && (await openTermhood(options.model));
  const segments: CandidateSegment[] = [];
  for (const segment of analysis.segments) {
    const judge = options.contexts ? await (await termhoodFor(segment.language, own)).judge() : undefined;
    const candidates = await candidatesOf(segment, documents, options, judge);
    if (labeller) candidates.sections = await labeller.label(segment, documents);
    segments.push(candidates);
  }
  return { segments, leftOut: analysis.leftOut };
}
