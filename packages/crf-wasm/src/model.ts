import { AttributeTable } from './attribute-table.js';
import { checkBatch, groupCount, sequenceCount, stepCount, type Batch } from './batch.js';
import { BatchBuilder } from './batch-builder.js';
import { CrfError } from './crf-error.js';
import { createKernel, type Kernel } from './kernel.js';
import { placeBatch, placeLabels, placeLattice, resizeRows, rowWidth, VECTOR_BYTES } from './layout.js';
import { readModelFile, writeModelFile } from './model-file.js';
import { checkParameters, type Parameters } from './parameters.js';
import { dequantise } from './quantise.js';
import { addSequence, type Step } from './step.js';

/** A trained CRF. Attributes that it never saw count for nothing. */
export interface Model {
  readonly labels: readonly string[];
  /** The JSON value given in training. */
  readonly metadata: unknown;
  /** The weight of each transition, labels × labels: from × to. */
  readonly transitions: Float32Array;
  /** The hashes of the attributes that it knows. */
  readonly attributes: Uint32Array;
  /** The weights of attribute hashes, attributes × labels. */
  weightsOf(attributes: Uint32Array): Float32Array;
  /** The most probable labels. */
  decode(steps: readonly Step[]): string[];
  /** For each step, the probability of each label. */
  marginals(steps: readonly Step[]): Record<string, number>[];
  /** For each step, the index in `labels` of its label on the most probable path. */
  decodeBatch(batch: Batch): Uint16Array;
  /** steps × labels. */
  marginalsBatch(batch: Batch): Float32Array;
  /**
   * The model file, with exact weights. With `prune` (0 or more) it is compact instead: weights take 8 bits, and an
   * attribute is dropped unless one of its weights is further than `prune` from 0.
   */
  toBytes(options?: { prune?: number }): Uint8Array;
}

class KernelModel implements Model {
  readonly labels: readonly string[];
  readonly metadata: unknown;
  readonly #kernel: Kernel;
  readonly #parameters: Omit<Parameters, 'hashes' | 'weights'>;
  readonly #table: AttributeTable;
  readonly #builder = new BatchBuilder();
  /** The address of the weights, by attribute number. Row 0, for unknown attributes, holds zeros. */
  readonly #weights: number;

  constructor(kernel: Kernel, { hashes, weights, ...parameters }: Parameters) {
    const { labels, transitions } = parameters;
    this.labels = Object.freeze([...labels]);
    this.metadata = parameters.metadata;
    this.#kernel = kernel;
    this.#parameters = parameters;
    this.#table = new AttributeTable(kernel, hashes.length);
    this.#table.add(hashes);
    if (this.#table.size !== hashes.length)
      throw new CrfError('The model lists an attribute twice: give each hash one row.');

    const { heap, bind, run } = kernel;
    placeLabels(kernel, parameters);
    const stride = labels.length * 4;
    this.#weights = heap.allocate((hashes.length + 1) * stride + VECTOR_BYTES);
    if (weights instanceof Int8Array) dequantise(kernel, this.#weights + stride, weights, labels.length);
    else this.#rows().set(weights, labels.length);
    const padded = resizeRows(transitions, labels.length, rowWidth(labels.length));
    bind({ weights: this.#weights, transitions: heap.copy(Float32Array, padded) });
    run.linkLabels();
  }

  get transitions(): Float32Array {
    return this.#parameters.transitions.slice();
  }

  get attributes(): Uint32Array {
    return this.#table.hashes();
  }

  weightsOf(attributes: Uint32Array): Float32Array {
    const { heap } = this.#kernel;
    const count = this.labels.length;
    const numbers = heap.borrow(() => heap.view(Uint32Array, this.#table.find(attributes), attributes.length).slice());
    const rows = this.#rows();
    const weights = new Float32Array(numbers.length * count);
    for (let at = 0; at < numbers.length; at++)
      for (let label = 0; label < count; label++) weights[at * count + label] = rows[numbers[at] * count + label];
    return weights;
  }

  decode(steps: readonly Step[]): string[] {
    const path = this.decodeBatch(this.#batchOf(steps));
    return steps.map((_, t) => this.labels[path[t]]);
  }

  marginals(steps: readonly Step[]): Record<string, number>[] {
    const { labels } = this;
    const all = this.marginalsBatch(this.#batchOf(steps));
    return steps.map((_, t) => Object.fromEntries(labels.map((label, at) => [label, all[t * labels.length + at]])));
  }

  decodeBatch(batch: Batch): Uint16Array {
    const { heap, run } = this.#kernel;
    return heap.borrow(() => {
      this.#place(batch);
      const out = heap.allocate(stepCount(batch) * 2);
      checkPaths(batch, run.viterbi(out, sequenceCount(batch)));
      return heap.view(Uint16Array, out, stepCount(batch)).slice();
    });
  }

  marginalsBatch(batch: Batch): Float32Array {
    const { heap, run } = this.#kernel;
    return heap.borrow(() => {
      this.#place(batch);
      placeLattice(this.#kernel, batch, this.labels.length);
      const length = stepCount(batch) * this.labels.length;
      const out = heap.allocate(length * 4 + VECTOR_BYTES);
      checkPaths(batch, run.marginals(out, sequenceCount(batch)));
      return heap.view(Float32Array, out, length).slice();
    });
  }

  toBytes({ prune }: { prune?: number } = {}): Uint8Array {
    const weights = this.#rows().subarray(this.labels.length);
    return writeModelFile({ ...this.#parameters, hashes: this.attributes, weights }, prune);
  }

  #rows(): Float32Array {
    return this.#kernel.heap.view(Float32Array, this.#weights, (this.#table.size + 1) * this.labels.length);
  }

  #batchOf(steps: readonly Step[]): Batch {
    this.#builder.clear();
    addSequence(this.#builder, steps, 0);
    return this.#builder.finish();
  }

  #place(batch: Batch): void {
    const { heap, bind, run } = this.#kernel;
    checkBatch(batch, this.labels.length);
    placeBatch(this.#kernel, batch, this.labels.length, (hashes) => this.#table.find(hashes));
    bind({ groupScores: heap.allocate(groupCount(batch) * rowWidth(this.labels.length) * 4) });
    run.sumGroups(groupCount(batch));
  }
}

function checkPaths(batch: Batch, finished: number): void {
  if (finished < sequenceCount(batch))
    throw new CrfError(`Sequence ${finished} has no possible labels: allow more labels or forbid fewer transitions.`);
}

/** Makes a model from weights that were fitted some other way. */
export async function createModel(parameters: Parameters<Float32Array>): Promise<Model> {
  const kernel = await createKernel();
  checkParameters(parameters);
  return new KernelModel(kernel, { ...parameters, transitions: parameters.transitions.slice() });
}

/** Opens what `toBytes` wrote. */
export async function loadModel(bytes: Uint8Array | ArrayBuffer): Promise<Model> {
  const parameters = readModelFile(bytes);
  return new KernelModel(await createKernel(), parameters);
}
