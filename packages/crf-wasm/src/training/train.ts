import { BatchBuilder } from '../batch-builder.js';
import { CrfError } from '../crf-error.js';
import type { Model } from '../model.js';
import { checkLabelSet } from '../parameters.js';
import { addSequence, type Step } from '../step.js';
import { trainBatch } from './train-batch.js';
import type { TrainBatchOptions } from './training-options.js';

export interface Sequence {
  attributes: readonly Step[];
  /** For each step its label, or a list of the labels that may be right. */
  labels: readonly (string | readonly string[])[];
}

export interface TrainOptions extends Omit<TrainBatchOptions, 'labels' | 'gold'> {
  /** The model's labels, in order. Default: those of the sequences, as first seen. */
  labels?: readonly string[];
}

/** Numbers the labels. A step has one number, or a list of them. */
function numberLabels(
  sequences: readonly Sequence[],
  given: readonly string[] | undefined,
): { labels: readonly string[]; steps: (number | number[])[] } {
  const numbers = new Map(given?.map((label, at) => [label, at]));
  const steps: (number | number[])[] = [];
  sequences.forEach(({ attributes, labels }, sequence) => {
    if (!Array.isArray(labels) || labels.length !== attributes.length)
      throw new CrfError(`Sequence ${sequence} has ${attributes.length} steps, and needs a list of as many labels.`);
    const numberOf = (label: string): number => {
      if (typeof label === 'string' && !given && !numbers.has(label)) numbers.set(label, numbers.size);
      const number = numbers.get(label);
      if (number !== undefined) return number;
      const fix = given ? `use one of ${given.join(', ')}` : 'labels must be strings';
      throw new CrfError(`Sequence ${sequence} has the label ${JSON.stringify(label)}: ${fix}.`);
    };
    for (const label of labels) steps.push(Array.isArray(label) ? label.map(numberOf) : numberOf(label));
  });
  return { labels: given ?? [...numbers.keys()], steps };
}

function toGold(steps: (number | number[])[], labels: number): Uint16Array | Uint8Array {
  if (steps.every((label) => typeof label === 'number')) return new Uint16Array(steps);
  const mask = new Uint8Array(steps.length * labels);
  steps.forEach((choices, step) => [choices].flat().forEach((label) => (mask[step * labels + label] = 1)));
  return mask;
}

/** Trains a model on string attributes. The same input always gives the same model. */
export async function train(sequences: readonly Sequence[], options: TrainOptions = {}): Promise<Model> {
  if (!Array.isArray(sequences)) throw new CrfError('Give a list of sequences, each with attributes and labels.');
  if (options.labels) checkLabelSet({ labels: options.labels, forbidden: [] });
  const builder = new BatchBuilder();
  for (const [at, sequence] of sequences.entries()) addSequence(builder, sequence?.attributes, at);
  const { labels, steps } = numberLabels(sequences, options.labels);
  return trainBatch(builder.finish(), { ...options, labels, gold: toGold(steps, labels.length) });
}
