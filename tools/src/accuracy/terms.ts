import { join } from 'node:path';
import { createBioterm, type TermEvaluation } from '@bioterm/engine';
import { readVocabulary } from '@bioterm/formats';
import { readLabels } from '../models/terms/labels.js';
import { readTopics } from '../models/terms/topics.js';
import { readCorpus } from '../data.js';
import type { Score } from './score.js';

/** A gold set, its use, where precision is taken, and the floors of that precision, of F1 and of candidate recall. */
type Trial = [set: string, use: 'test' | 'dev', cut: number, precision: number, f1: number, recall: number];

/** The scores on the card, rounded against the model. */
export const TRIALS: Trial[] = [
  ['acter-htfl-en', 'test', 300, 0.93, 0.62, 0.96],
  ['genia-en', 'test', 1000, 0.97, 0.37, 0.62],
  ['acter-corp-en', 'dev', 300, 0.45, 0.34, 0.94],
  ['acter-equi-en', 'dev', 300, 0.66, 0.48, 0.94],
  ['acter-wind-en', 'dev', 300, 0.48, 0.35, 0.94],
  ['acter-htfl-fr', 'test', 300, 0.89, 0.65, 0.97],
  ['acter-corp-fr', 'dev', 300, 0.56, 0.34, 0.96],
  ['acter-equi-fr', 'dev', 300, 0.63, 0.43, 0.9],
  ['acter-wind-fr', 'dev', 300, 0.42, 0.36, 0.96],
  ['quaero-medline-fr', 'dev', 300, 0.88, 0.59, 0.96],
  ['quaero-emea-fr', 'dev', 300, 0.8, 0.54, 0.95],
];
const DEV_FLOORS: Record<string, number> = { en: 0.85, fr: 0.82 };
const MAIN_TERMS = { en: ['heart failure', 'HF'], fr: ['insuffisance cardiaque', 'IC'] };

const bioterm = createBioterm();

/** With default options, but for the measure if one is given. ACTER's lists are those with named entities. */
export async function evaluate(data: string, [set, , cut]: Trial, measure?: string): Promise<TermEvaluation> {
  const gold = await readVocabulary(
    join(data, `terms/gold/${set}.terms${set.startsWith('acter') ? '-nes' : ''}.tsv.gz`),
  );
  const documents = await readCorpus(data, `terms/gold/${set}.jsonl.gz`);
  const evaluations = await bioterm.evaluateTerms(documents, gold, { measure, cuts: [cut] });
  return evaluations[0];
}

/** Of the probabilities, on the model-labelled candidates that were drawn at random from the dev topics. */
export async function averagePrecision(data: string, language: string): Promise<number> {
  const labels = readLabels(language).filter(({ draw }) => draw === 'random');
  const judged: { probability: number; isTerm: boolean }[] = [];
  for (const { name, part, documents } of await readTopics(data, language)) {
    if (part !== 'dev') continue;
    const { terms } = await bioterm.terms(documents, { language });
    const probabilities = new Map(terms.map(({ term, probability }) => [term, probability]));
    for (const { term, topic, isTerm } of labels) {
      if (topic === name) judged.push({ probability: probabilities.get(term) ?? 0, isTerm });
    }
  }
  const ranks = judged
    .sort((a, b) => b.probability - a.probability)
    .flatMap(({ isTerm }, at) => (isTerm ? at + 1 : []));
  return ranks.reduce((sum, rank, before) => sum + (before + 1) / rank, 0) / ranks.length;
}

export async function check(data: string): Promise<Score[]> {
  const scores: Score[] = [];
  for (const trial of TRIALS) {
    const [set, , cut, precision, f1, recall] = trial;
    const { lists, candidateRecall } = await evaluate(data, trial);
    scores.push(
      { name: `${set}: P@${cut}`, value: lists[0].precisionAt[cut], floor: precision },
      { name: `${set}: F1`, value: lists[0].f1, floor: f1 },
      { name: `${set}: gold terms among the candidates`, value: candidateRecall, floor: recall },
    );
  }
  for (const [language, [main, short]] of Object.entries(MAIN_TERMS)) {
    const { terms } = await bioterm.terms(await readCorpus(data, `terms/gold/acter-htfl-${language}.jsonl.gz`), {
      top: 100,
    });
    const found = terms.find(({ term, variants }) => term === main && variants.some(({ text }) => text === short));
    scores.push({ name: `rank of ${main}, with ${short} as a variant`, value: found?.rank ?? Infinity, ceiling: 3 });
    const value = await averagePrecision(data, language);
    scores.push({
      name: `model-labelled dev set (${language}): average precision`,
      value,
      floor: DEV_FLOORS[language],
    });
  }
  return scores;
}
