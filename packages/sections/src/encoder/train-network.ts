import { setImmediate } from 'node:timers/promises';
import type { Batch, Model } from '@bioterm/crf-wasm';
import { seededRandom, shuffle } from './seeded-random.js';
import { scoreBatch } from './crf-head.js';
import type { Matrix } from './layers.js';
import { CAPACITY, Network, type Shape } from './network.js';

export interface NetworkSettings {
  shape: Shape;
  epochs: number;
  /** The occurrences that earn an attribute an embedding. */
  minCount: number;
  /** The share of attributes that a sentence keeps each time it is seen. */
  kept: number;
  embeddingRate: number;
  rate: number;
  seed: number;
}

export interface Lesson {
  batch: Batch;
  /** The CRF that reads the network's scores. It stays as it is. */
  head: Model;
  /** Steps × labels: a mask of the labels that may be right, or the probabilities to imitate. */
  targets: Uint8Array | Float32Array;
  /** Per sequence: how often it is seen in an epoch, on average. */
  weights: ArrayLike<number>;
}

const SENTENCES_PER_UPDATE = 128;
const [MOMENTUM, VARIANCE_DECAY] = [0.9, 0.99];

/** Minimises the CRF's loss: Adam for the layers, AdaGrad for the embeddings, and rates that fall in a line to 0. */
export async function trainNetwork(
  lesson: Lesson,
  settings: NetworkSettings,
  onProgress?: (share: number) => void,
): Promise<Network> {
  const { batch, weights } = lesson;
  const random = seededRandom(settings.seed);
  const network = new Network(settings.shape, frequent(batch.attributes, settings.minCount));
  for (const { values, height } of network.parameters) {
    if (height > 1) values.set(values.map(() => (2 * random() - 1) / Math.sqrt(height)));
  }
  network.embedding.sums.fill(1);
  const optimisers = network.parameters.map(adam);
  const dropout = { share: settings.kept, keeps: (): boolean => random() < settings.kept };

  const epoch = (): number[] =>
    shuffle(
      Array.from(weights).flatMap((weight, sequence) => Array<number>(Math.floor(weight + random())).fill(sequence)),
      random,
    );
  const order = Array.from({ length: settings.epochs }, epoch).flat();
  for (let next = 0; next < order.length;) {
    const steps: number[] = [];
    network.clear();
    while (next < order.length && steps.length < SENTENCES_PER_UPDATE) {
      const start = batch.sequenceBounds[order[next]];
      const end = Math.min(batch.sequenceBounds[order[next++] + 1], start + CAPACITY - SENTENCES_PER_UPDATE);
      network.add(batch, start, end, dropout);
      for (let step = start; step < end; step++) steps.push(step);
    }
    setGradient(network, steps, lesson);
    const left = 1 - (next - 1) / order.length;
    network.backward(settings.embeddingRate * left);
    for (const update of optimisers) update(settings.rate * left);
    onProgress?.(next / order.length);
    await setImmediate(); // Lets in signals, and a server's requests.
  }
  return network;
}

/** The attributes that occur at least `least` times, ascending. */
function frequent(attributes: Uint32Array, least: number): Uint32Array {
  const sorted = attributes.toSorted();
  const found = [];
  for (let at = 0; at < sorted.length; at++) {
    if (sorted[at + least - 1] === sorted[at] && sorted[at - 1] !== sorted[at]) found.push(sorted[at]);
  }
  return Uint32Array.from(found);
}

/** Runs the loaded sentences, which are these steps, and sets the gradient of their scores: marginals − targets. */
function setGradient(network: Network, steps: number[], { head, targets }: Lesson): void {
  const count = head.labels.length;
  const scores = new Float32Array(steps.length * count);
  network.forward(scores, count);
  const batch = scoreBatch(scores, Uint32Array.from(network.load.bounds), count);
  const marginals = head.marginalsBatch(batch);
  const given = scores.map((_, at) => targets[steps[(at / count) | 0] * count + (at % count)]);
  const wanted =
    targets instanceof Uint8Array ? head.marginalsBatch({ ...batch, allowed: new Uint8Array(given) }) : given;
  const { gradient, width } = network.scores;
  for (let at = 0; at < scores.length; at++)
    gradient[((at / count) | 0) * width + (at % count)] = marginals[at] - wanted[at];
}

/** Kingma and Ba's update, which also clears the gradient. */
function adam({ values, gradient }: Matrix): (rate: number) => void {
  const [means, variances] = [new Float64Array(values.length), new Float64Array(values.length)];
  let updates = 0;
  return (rate) => {
    updates++;
    const step = (rate * Math.sqrt(1 - VARIANCE_DECAY ** updates)) / (1 - MOMENTUM ** updates);
    for (let at = 0; at < values.length; at++) {
      const slope = gradient[at] + 1e-20; // Keeps the means of a dead unit clear of denormals, which are slow.
      means[at] += (1 - MOMENTUM) * (slope - means[at]);
      variances[at] += (1 - VARIANCE_DECAY) * (slope * slope - variances[at]);
      values[at] -= (step * means[at]) / (Math.sqrt(variances[at]) + 1e-6);
    }
    gradient.fill(0);
  };
}
