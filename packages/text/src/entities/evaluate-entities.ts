import { BiotermError, type Document, type Entity } from '@bioterm/core';
import { analyseText } from '../analyse-text.js';
import { annotateSegment } from '../annotate-segment.js';
import { corpusLanguage } from '../languages/corpus-language.js';
import { compareSets, type Agreement } from '../scores.js';
import type { TrainedModel } from '../trained-model.js';
import { loadEntityTagger } from './find-entities.js';
import { requireEntities } from './train-entities.js';

/** A mention is right if its span and type are exact. Only types that both the model and the corpus have are scored. */
export interface EntityScores extends Agreement {
  types: Record<string, Agreement>;
  /** The corpus's types that the model lacks. */
  unscored: string[];
}

export async function evaluateEntities(
  corpus: readonly Document[],
  options: { language?: string; entityTagger?: TrainedModel } = {},
): Promise<EntityScores> {
  const documents = requireEntities(corpus);
  const language = await corpusLanguage(documents, options.language ?? options.entityTagger?.language);
  if (!options.entityTagger && !language.hasEntities) {
    throw new BiotermError(
      'USAGE',
      `No entity tagger ships for ${language.name}. Train one, and give it as the model.`,
    );
  }
  const entityTagger = options.entityTagger ?? (await loadEntityTagger(language.code));
  const raw = documents.map(({ id, text, sentences }) => ({ id, text, sentences }));
  const { segments } = await analyseText(raw, { language: language.code, entityTagger, stages: ['entities'] });
  const found = Array.from(annotateSegment(segments[0], raw), ([, { entities }]) => entities);
  const gold = documents.map(({ entities = [] }) => entities);

  const goldTypes = [...new Set(gold.flat().map(({ type }) => type))].sort();
  const shared = goldTypes.filter((type) => entityTagger.crf.labels.includes(`S-${type}`));
  if (shared.length === 0) {
    const known = entityTagger.crf.labels.filter((label) => label.startsWith('S-')).map((label) => label.slice(2));
    throw new BiotermError(
      'INPUT',
      `The input's entity types (${goldTypes.join(', ')}) are none of the model's (${known.join(', ')}). Rename them, or train a model.`,
    );
  }
  const score = (types: readonly string[]): Agreement => {
    const keys = (lists: Entity[][]): string[] =>
      lists.flatMap((entities, d) =>
        entities
          .filter(({ type }) => types.includes(type))
          .map(({ start, end, type }) => `${d} ${start} ${end} ${type}`),
      );
    return compareSets(keys(found), keys(gold));
  };
  return {
    ...score(shared),
    types: Object.fromEntries(shared.map((type) => [type, score([type])])),
    unscored: goldTypes.filter((type) => !shared.includes(type)),
  };
}
