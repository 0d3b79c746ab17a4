import { checkLength } from './batch.js';
import { CrfError } from './crf-error.js';

/** A transition that no path may take. From `null`, a label that no sequence may start with. */
export type Forbidden = readonly [from: string | null, to: string];

export interface LabelSet {
  labels: readonly string[];
  forbidden: readonly Forbidden[];
}

/** All that a model knows. */
export interface Parameters<Weights = Float32Array | Int8Array> extends LabelSet {
  metadata?: unknown;
  /** labels × labels: from × to. */
  transitions: Float32Array;
  hashes: Uint32Array;
  /** hashes × labels, or compact rows. */
  weights: Weights;
}

/** Time and memory grow with the square of the number of labels. */
const MAX_LABELS = 4096;
/** Times the greatest value of an attribute, this leaves room for any sum in f32. */
const MAX_WEIGHT = 1e15;

export function checkLabelSet({ labels, forbidden }: LabelSet): void {
  if (!Array.isArray(labels) || labels.length === 0 || labels.some((label) => typeof label !== 'string'))
    throw new CrfError('labels must be a list of one or more strings.');
  if (labels.length > MAX_LABELS)
    throw new CrfError(`There are ${labels.length} labels, and a model can have ${MAX_LABELS}: use fewer.`);
  const repeated = labels.find((label, at) => labels.indexOf(label) !== at);
  if (repeated !== undefined) throw new CrfError(`The label "${repeated}" is listed twice.`);
  if (!Array.isArray(forbidden)) throw new CrfError('forbidden must be a list of [from, to] pairs.');
  for (const pair of forbidden) {
    if (!Array.isArray(pair) || !(pair[0] === null || labels.includes(pair[0])) || !labels.includes(pair[1]))
      throw new CrfError(`forbidden holds ${JSON.stringify(pair)}: give a pair of the labels ${labels.join(', ')}.`);
  }
}

/** The first weight that is too large or not a number. */
export function wildWeight(weights: Float32Array): number | undefined {
  for (let at = 0; at < weights.length; at++) if (!(Math.abs(weights[at]) <= MAX_WEIGHT)) return weights[at];
  return undefined;
}

export function checkParameters(parameters: Parameters<Float32Array>): void {
  checkLabelSet(parameters);
  const { labels, transitions, hashes, weights } = parameters;
  checkLength('transitions', transitions, labels.length ** 2);
  checkLength('weights', weights, hashes.length * labels.length);
  const wild = wildWeight(transitions) ?? wildWeight(weights);
  if (wild !== undefined) throw new CrfError(`A weight is ${wild}: give numbers between -1e15 and 1e15.`);
}
