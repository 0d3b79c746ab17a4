import { BiotermError, type CueWord } from '@bioterm/core';
import { writeModelFile } from './model-file.js';
import { openChoice, type ModelChoice } from './open-model.js';
import type { SectionModel } from './section-model.js';

const FEATURE = 'word-frequency';

/** The cue words that a model learned, the highest ratio first. */
export async function cueWordsOf(choice: ModelChoice): Promise<(CueWord & { ratio: number })[]> {
  return cuesIn(await openChoice(choice)).map((cue) => ({ ...cue, ratio: cue.inResults / cue.occurrences }));
}

/** The file of a model that is the same but for these cue words. */
export async function withoutCueWords(choice: ModelChoice, words: readonly string[]): Promise<Uint8Array> {
  const model = await openChoice(choice);
  const [cues, excluded] = [cuesIn(model), words.map((word) => word.toLowerCase())];
  const unknown = excluded.find((word) => !cues.some((cue) => cue.word === word));
  if (unknown !== undefined) {
    throw new BiotermError(
      'USAGE',
      `"${unknown}" is not among the model's cue words. List them with \`bioterm cues\`.`,
    );
  }
  const fitted = cues.filter(({ word }) => !excluded.includes(word));
  const features = model.contents.features.map((used) => (used.name === FEATURE ? { ...used, fitted } : used));
  return writeModelFile({ ...model.contents, features });
}

function cuesIn({ name, contents }: SectionModel): CueWord[] {
  const feature = contents.features.find((used) => used.name === FEATURE);
  if (feature) return feature.fitted as CueWord[];
  throw new BiotermError('USAGE', `${name} has no cue words. Choose one with the ${FEATURE} feature, such as paper.`);
}
