import { readFile } from 'node:fs/promises';
import { SectionModel } from './section-model.js';

/** The languages of each shipped model. */
export const SHIPPED_MODELS = { default: ['en', 'fr'], paper: ['en'] };

export type ShippedModel = keyof typeof SHIPPED_MODELS;

export type ModelChoice = ShippedModel | SectionModel;

const opened = new Map<string, Promise<SectionModel>>();

/** The model for a language: the preferred one if it knows it, or else the chosen one. Undefined if neither does. */
export async function openModel(
  choice: ModelChoice,
  language: string,
  preferred?: SectionModel,
): Promise<SectionModel | undefined> {
  if (preferred?.contents.languages.includes(language)) return preferred;
  const languages = typeof choice === 'string' ? SHIPPED_MODELS[choice] : choice.contents.languages;
  return languages.includes(language) ? openChoice(choice, language) : undefined;
}

/** The chosen model whatever its language; of a shipped one, the English by default. */
export async function openChoice(choice: ModelChoice, language = 'en'): Promise<SectionModel> {
  if (typeof choice !== 'string') return choice;
  const file = `${choice}-${language}.model`;
  const model =
    opened.get(file) ??
    readFile(new URL(`../../models/${file}`, import.meta.url)).then((bytes) =>
      SectionModel.fromBytes(bytes, `The ${choice} model`),
    );
  opened.set(file, model);
  return model;
}
