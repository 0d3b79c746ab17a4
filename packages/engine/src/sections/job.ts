import type { Document, Registry } from '@bioterm/core';
import { labelBatch, type LabelledBatch, type SectionOptions } from '@bioterm/sections';
import type { ModelFile } from '../model-file.js';
import { openPortable, openSectionFile, type PortableModel } from './model-source.js';

export async function job(
  documents: Document[],
  options: Omit<SectionOptions, 'model' | 'preferred'> & { model: PortableModel; preferred?: ModelFile },
  registry: Registry,
): Promise<LabelledBatch> {
  const preferred = options.preferred && (await openSectionFile(options.preferred));
  return labelBatch(documents, registry, { ...options, model: await openPortable(options.model), preferred });
}
