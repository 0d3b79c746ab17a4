import { checkBatch, checkLength, sequenceCount, stepCount, type Batch } from '../batch.js';
import { CrfError } from '../crf-error.js';
import { checkLabelSet, type Forbidden } from '../parameters.js';

export interface Progress {
  /** From 1. */
  iteration: number;
  /** The negative log-likelihood plus the penalty. */
  loss: number;
}

export interface TrainBatchOptions {
  labels: readonly string[];
  /** Each step's index in `labels`; or, for partial labels, a steps × labels mask with 1 for each that may be right. */
  gold: Uint16Array | Uint8Array;
  /** How much each sequence counts. Default 1. */
  sequenceWeights?: ArrayLike<number>;
  /** The penalty is l2 · ‖w‖², like CRFsuite's c2. Default 1. */
  l2?: number;
  /** The most L-BFGS iterations. Default 100. */
  maxIterations?: number;
  /**
   * Training stops once the loss falls by less than this share of itself an iteration. Default 0.002, and in proportion
   * less below 100,000 steps, where iterations are cheap.
   */
  tolerance?: number;
  /** Attributes that occur fewer times than this are left out. Default 1. */
  minCount?: number;
  /** Kept in the model, and obeyed in training, decoding and marginals. */
  forbidden?: readonly Forbidden[];
  /** Any JSON value, kept in the model. */
  metadata?: unknown;
  /** 1 keeps to the calling thread. By default a large batch uses two, in Node. The model is the same either way. */
  threads?: number;
  /** Called after each iteration. */
  onProgress?: (progress: Progress) => void;
  /** Stops training, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const NAMES: (keyof TrainBatchOptions)[] = [
  'labels',
  'gold',
  'sequenceWeights',
  'l2',
  'maxIterations',
  'tolerance',
  'minCount',
  'forbidden',
  'metadata',
  'threads',
  'onProgress',
  'signal',
];

type Defaulted = 'l2' | 'maxIterations' | 'tolerance' | 'minCount' | 'forbidden' | 'threads';
export type Settings = TrainBatchOptions & Required<Pick<TrainBatchOptions, Defaulted>>;

function checkAmount(name: string, amount: number): void {
  if (typeof amount !== 'number' || !(amount >= 0 && amount <= 1e12))
    throw new CrfError(`${name} is ${amount}: give a number from 0 to 1e12.`);
}

/** The value as it will be after saving and loading. */
function asJson(metadata: unknown): unknown {
  try {
    return metadata === undefined ? undefined : JSON.parse(JSON.stringify(metadata));
  } catch (cause) {
    throw new CrfError('metadata must be a JSON value.', { cause });
  }
}

function checkNames(options: TrainBatchOptions): void {
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name as keyof TrainBatchOptions));
  if (unknown !== undefined) throw new CrfError(`"${unknown}" is not an option: use ${NAMES.join(', ')}.`);
}

const nothingToTrainOn = (): CrfError =>
  new CrfError('There is nothing to train on: give at least one labelled step with a weight above 0.');

function checkSequenceWeights(weights: ArrayLike<number>, batch: Batch): void {
  checkLength('sequenceWeights', weights, sequenceCount(batch));
  const { sequenceBounds } = batch;
  let total = 0;
  for (let at = 0; at < weights.length; at++) {
    checkAmount('A sequence weight', weights[at]);
    total += weights[at] * (sequenceBounds[at + 1] - sequenceBounds[at]);
  }
  if (total === 0) throw nothingToTrainOn();
}

/** Checks the batch and the options, and fills in the defaults. */
export function settle(options: TrainBatchOptions, batch: Batch): Settings {
  checkNames(options);
  if (batch?.stepBounds?.length === 1) throw nothingToTrainOn();
  const labelSet = { labels: options.labels, forbidden: options.forbidden ?? [] };
  checkLabelSet(labelSet);
  checkBatch(batch, labelSet.labels.length);
  if (options.sequenceWeights) checkSequenceWeights(options.sequenceWeights, batch);
  const { l2 = 1, maxIterations = 100, minCount = 1, threads = 2 } = options;
  const { tolerance = 0.002 * Math.min(1, stepCount(batch) / 100_000) } = options;
  const amounts = { l2, maxIterations, tolerance, minCount, threads };
  for (const [name, amount] of Object.entries(amounts)) checkAmount(name, amount);
  return { ...options, ...amounts, ...structuredClone(labelSet), metadata: asJson(options.metadata) };
}
