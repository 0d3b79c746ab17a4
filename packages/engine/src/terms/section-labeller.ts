import { BiotermError, type Document, type Registry, type Segment, type TextStage } from '@bioterm/core';
import { labelSegment, openModel } from '@bioterm/sections';
import type { ModelFile } from '../model-file.js';
import { openSectionFile } from '../sections/model-source.js';

export interface SectionLabeller {
  /** What its features need of the text analysis. */
  stages: TextStage[];
  /** Per sentence: its index in `SECTIONS`. */
  label(segment: Segment, documents: readonly Document[]): Promise<Uint8Array>;
}

/** Labels by the headings, and otherwise by the user's model in its languages and by the default one in the others. */
export async function sectionLabeller(file: ModelFile | undefined, registry: Registry): Promise<SectionLabeller> {
  const own = file && (await openSectionFile(file));
  if (own && own.contents.scheme !== 'sections') {
    const advice = 'Give one that tells all sections apart.';
    throw new BiotermError('MODEL', `${file.name ?? 'The section model'} only finds the result section. ${advice}`);
  }
  return {
    stages: own?.stages(registry) ?? [],
    async label(segment, documents) {
      const model = await openModel('default', segment.language, own);
      const sections = model && labelSegment(model, segment, documents, registry).sections;
      if (sections) return sections;
      throw new BiotermError('MODEL', `No section model knows ${segment.language}. Give one of your own.`);
    },
  };
}
