import { unknownName } from '@bioterm/core';
import type { ModelChoice, ShippedModel } from '@bioterm/sections';
import { keepingLatest, readModelFile, type ModelFile, type ModelSource } from '../model-file.js';

/** A choice of model as plain data. */
export type PortableModel = ShippedModel | ModelFile;

/** Takes `default` and `paper` for the shipped models. */
export async function readModel(source: ModelSource): Promise<PortableModel> {
  const shipped = Object.keys((await import('@bioterm/sections')).SHIPPED_MODELS);
  if (typeof source === 'string' && shipped.includes(source)) return source as ShippedModel;
  return readModelFile(source).catch((error: unknown) => {
    const isName = typeof source === 'string' && !/[./\\]/.test(source);
    throw isName ? unknownName('model', source, [...shipped, 'a model file']) : error;
  });
}

export const openSectionFile = keepingLatest(async ({ bytes, name }) =>
  (await import('@bioterm/sections')).SectionModel.fromBytes(bytes, name),
);

export const openPortable = async (model: PortableModel): Promise<ModelChoice> =>
  typeof model === 'string' ? model : openSectionFile(model);

export const openSource = async (source: ModelSource): Promise<ModelChoice> => openPortable(await readModel(source));
