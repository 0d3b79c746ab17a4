import { readdirSync, statSync } from 'node:fs';
import { evaluateEntities, evaluateTagger, type TaggerScores } from '@bioterm/text';
import { MODEL_FOLDER } from '@bioterm/text/training';
import { readCorpus, readRecords } from '../data.js';
import { readEntityCorpus } from '../models/text/entity-tagger.js';
import { retag } from '../models/text/penn-tags.js';
import type { Score } from './score.js';
import { scoreAbbreviations, type AbbreviationRecord } from './text-abbreviations.js';

/** The figures that the model cards give too. */
export async function englishTagScores(data: string): Promise<Score[]> {
  const score = async (name: string): Promise<TaggerScores[]> => {
    const treebank = await readCorpus(data, `tagging/pos-en/${name}-test.conllu.gz`);
    const options = { language: 'en', mergeTags: true };
    return [await evaluateTagger(treebank, options), await evaluateTagger(treebank.map(retag), options)];
  };
  const [genia, geniaRetagged] = await score('genia');
  const [craft, craftRetagged] = await score('craft');
  return [
    { name: 'GENIA test: tags', value: genia.tags, floor: 97.5 },
    { name: 'GENIA test: tags, one convention', value: geniaRetagged.tags, floor: 98.5 },
    { name: 'GENIA test: tags, strict F', value: genia.strictTags, floor: 97.3 },
    { name: 'GENIA test: sentence boundaries, F', value: genia.sentences.f, floor: 99.5 },
    { name: 'CRAFT test: tags', value: craft.tags, floor: 97.5 },
    { name: 'CRAFT test: tags, one convention', value: craftRetagged.tags, floor: 98.2 },
    { name: 'CRAFT test: tags, strict F', value: craft.strictTags, floor: 90.1 },
  ];
}

export async function frenchTagScores(data: string): Promise<Score[]> {
  const score = async (name: string): Promise<TaggerScores> =>
    evaluateTagger(await readCorpus(data, `tagging/pos-fr/${name}-test.conllu.gz`), { language: 'fr' });
  const [sequoia, gsd] = [await score('sequoia'), await score('gsd')];
  return [
    { name: 'Sequoia test: tags', value: sequoia.tags, floor: 97.6 },
    { name: 'Sequoia test: tags, strict F', value: sequoia.strictTags, floor: 97.6 },
    { name: 'Sequoia test: lemmas', value: sequoia.lemmas ?? 0, floor: 98.7 },
    { name: 'GSD test: tags', value: gsd.tags, floor: 96.1 },
    { name: 'GSD test: lemmas', value: gsd.lemmas ?? 0, floor: 98.4 },
  ];
}

export async function entityScores(data: string): Promise<Score[]> {
  const { f, types } = await evaluateEntities(readEntityCorpus(data, 'biored-test'), { language: 'en' });
  return [
    { name: 'BioRED test: entities, F', value: f, floor: 84 },
    { name: 'BioRED test: chemicals, F', value: types.Chemical.f, floor: 85 },
    { name: 'BioRED test: diseases, F', value: types.Disease.f, floor: 83 },
    { name: 'BioRED test: genes, F', value: types.Gene.f, floor: 83 },
  ];
}

function modelMegabytes(): number {
  const files = readdirSync(MODEL_FOLDER, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(bin|crf)$/.test(file),
  );
  return files.reduce((sum, file) => sum + statSync(new URL(file, MODEL_FOLDER)).size, 0) / 1e6;
}

export async function check(data: string): Promise<Score[]> {
  const ab3p = readRecords<AbbreviationRecord>(data, 'tagging/abbrev/ab3p.jsonl.gz').filter(
    ({ half }) => half === 'test',
  );
  return [
    ...(await englishTagScores(data)),
    ...(await frenchTagScores(data)),
    ...(await entityScores(data)),
    { name: 'Ab3P test half: abbreviations, F', value: (await scoreAbbreviations(ab3p)).f, floor: 90 },
    { name: 'models, MB', value: modelMegabytes(), ceiling: 15 },
  ];
}
