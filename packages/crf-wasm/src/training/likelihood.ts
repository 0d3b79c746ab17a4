import { groupCount, sequenceCount, type Batch } from '../batch.js';
import type { Kernel } from '../kernel.js';
import { placeBatch, placeLabels, placeLattice, rowWidth } from '../layout.js';
import type { LabelSet } from '../parameters.js';

/** Labelled sequences as plain data, with rows in place of hashes. */
export interface Examples extends LabelSet {
  batch: Batch;
  gold: { path: Uint16Array; sets?: Uint8Array };
  sequenceWeights?: Float32Array;
}

/** Sequences [from, to). */
export type Range = readonly [from: number, to: number];

/** The negative log-likelihood of some examples. A point is the padded transitions, then the rows of weights. */
export class Likelihood {
  readonly transitionBytes: number;
  readonly sequences: number;
  private readonly groups: number;
  private readonly groupRows: Record<string, number>;

  constructor(
    private readonly kernel: Kernel,
    examples: Examples,
  ) {
    const { heap, bind } = kernel;
    const { batch, gold, sequenceWeights } = examples;
    const labels = examples.labels.length;
    const rowBytes = rowWidth(labels) * 4;
    this.sequences = sequenceCount(batch);
    this.groups = groupCount(batch);
    this.transitionBytes = labels * rowBytes;

    placeLabels(kernel, examples);
    placeBatch(kernel, batch, labels, (rows) => heap.copy(Uint32Array, rows));
    placeLattice(kernel, batch, labels);
    bind({
      gold: heap.copy(Uint16Array, gold.path),
      goldSets: heap.copy(Uint8Array, gold.sets),
      sequenceWeights: heap.copy(Float32Array, sequenceWeights),
    });
    this.groupRows = {
      groupScores: heap.allocate(this.groups * rowBytes),
      groupResiduals: heap.allocate(this.groups * rowBytes),
    };
  }

  /** Returns its value over a range, and adds its gradient. */
  add(point: number, gradient: number, [from, to]: Range): number {
    const { run } = this.kernel;
    this.aim(point, gradient, this.groupRows);
    run.sumGroups(this.groups);
    const loss = run.addLoss(from, to, 1);
    run.spreadGroups(this.groups);
    return loss;
  }

  /** Moves the point down the gradient of each of a few sequences in turn, at that sequence's rate. */
  descend(point: number, sequences: readonly number[], rates: (sequence: number) => number): void {
    this.aim(point, point, { groupScores: 0, groupResiduals: 0 });
    for (const sequence of sequences) this.kernel.run.addLoss(sequence, sequence + 1, -rates(sequence));
  }

  /** The first sequence whose loss was not finite at the last point. */
  firstImpossible(): number {
    let sequence = 0;
    while (sequence < this.sequences && Number.isFinite(this.kernel.run.addLoss(sequence, sequence + 1, 1))) sequence++;
    return sequence;
  }

  private aim(point: number, gradient: number, groupRows: Record<string, number>): void {
    this.kernel.bind({
      transitions: point,
      weights: point + this.transitionBytes,
      transitionGradient: gradient,
      weightGradient: gradient + this.transitionBytes,
    });
    this.kernel.bind(groupRows);
    this.kernel.run.linkLabels();
  }
}
