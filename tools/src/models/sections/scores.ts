import { createBioterm, type SectionScores } from '@bioterm/engine';
import { readSet } from './corpora.js';

export interface Trial {
  model: 'default' | 'paper';
  set: string;
  withoutTitles?: boolean;
}

/** A shipped model's scores on a set, through the library as users call it. */
export async function score(data: string, { model, set, withoutTitles }: Trial): Promise<SectionScores> {
  const documents = (await readSet(data, set)).map((one) => (withoutTitles ? { ...one, title: undefined } : one));
  return createBioterm().evaluateSections(documents, { model, language: set.startsWith('french') ? 'fr' : 'en' });
}

export const nameOf = ({ set, withoutTitles }: Trial): string => (withoutTitles ? `${set}, without titles` : set);
