import { BiotermError, type Document, type Registry } from '@bioterm/core';
import { predict } from '../labelling/predict.js';
import { FINDINGS } from '../labels/section-set.js';
import { SectionModel } from '../model/section-model.js';
import { readExamples, type Example } from '../training/read-examples.js';
import { trainModel } from '../training/train-model.js';
import { labelledOnly } from '../training/train-sections.js';
import { Tally, type ClassScores } from './tally.js';

/** The rows of Lin et al.'s Table 3, with the precision, recall and F that they report on their own corpus. */
const TABLE_3: [features: string, precision: number, recall: number, f1: number][] = [
  ['position', 0.8708, 0.9306, 0.8997],
  ['named-entity', 0.9785, 0.6042, 0.7471],
  ['word-frequency', 0.9423, 0.653, 0.7714],
  ['named-entity word-frequency', 0.9436, 0.6521, 0.7712],
  ['position named-entity', 0.9316, 0.8701, 0.8998],
  ['position word-frequency', 0.9489, 0.8868, 0.9168],
  ['position named-entity word-frequency', 0.9532, 0.8985, 0.925],
];

export interface AblationOptions {
  /** The documents to train on. By default two in every three, as in the paper, and the rest are scored. */
  training?: readonly Document[];
  language?: string;
  threads?: number;
  onProgress?: (share: number) => void;
}

export interface Ablation {
  trainedOn: number;
  scoredOn: number;
  rows: (ClassScores & { features: string[]; paper: Omit<ClassScores, 'support'> })[];
}

/** Trains the paper's model with each of its seven feature sets, and scores the result section. */
export async function ablate(
  documents: readonly Document[],
  registry: Registry,
  { training, language, threads, onProgress }: AblationOptions = {},
): Promise<Ablation> {
  const read = async (some: readonly Document[]): Promise<Example[]> =>
    labelledOnly(await readExamples(some, { language, stages: ['entities'], withoutTrailers: true }));
  const all = await read(documents);
  const examples = training ? await read(training) : all.filter((_, index) => index % 3 < 2);
  const scored = training ? all : all.filter((_, index) => index % 3 === 2);
  if (scored.length === 0) throw new BiotermError('INPUT', 'An ablation needs at least three labelled abstracts.');

  const answers = scored.flatMap(({ sets }) => sets);
  const rows: Ablation['rows'] = [];
  for (const [names, precision, recall, f1] of TABLE_3) {
    const features = names.split(' ');
    const model = await SectionModel.fromBytes(
      await trainModel({ scheme: 'results', features, examples, threads }, registry),
    );
    const tally = new Tally();
    predict(model, model.read(scored, registry), (step, label, probability) =>
      tally.add(answers[step], { isFinding: model.scheme.sets[label] === FINDINGS, probability }),
    );
    rows.push({ features, ...tally.scores().result, paper: { precision, recall, f1 } });
    onProgress?.(rows.length / TABLE_3.length);
  }
  return { trainedOn: examples.length, scoredOn: scored.length, rows };
}
