import type { ModelKind, TrainedModel } from '@bioterm/text';
import { keepingLatest, type ModelFile } from '../model-file.js';

const opener = (kind: ModelKind): ((file: ModelFile) => Promise<TrainedModel>) =>
  keepingLatest(async ({ bytes, name }) => (await import('@bioterm/text')).openModel(bytes, kind, name));

export const openTagger = opener('tagger');
export const openEntityTagger = opener('entities');
