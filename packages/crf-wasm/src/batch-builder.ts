import type { Batch } from './batch.js';
import { GrowingList } from './growing-list.js';

/** Collects a batch, attribute by attribute. */
export class BatchBuilder {
  private readonly sequenceBounds = new GrowingList(Uint32Array);
  private readonly stepBounds = new GrowingList(Uint32Array);
  private readonly attributes = new GrowingList(Uint32Array);
  /** Kept only up to the last value that is not 1. */
  private readonly values = new GrowingList(Float32Array);

  constructor() {
    this.clear();
  }

  add(hash: number, value = 1): void {
    if (value !== 1) {
      this.fillValues();
      this.values.push(value);
    }
    this.attributes.push(hash);
  }

  endStep(): void {
    this.stepBounds.push(this.attributes.length);
  }

  endSequence(): void {
    this.sequenceBounds.push(this.stepBounds.length - 1);
  }

  /** The batch so far. It shares the builder's memory, so it holds until `clear`. */
  finish(): Batch {
    const batch: Batch = {
      sequenceBounds: this.sequenceBounds.view(),
      stepBounds: this.stepBounds.view(),
      attributes: this.attributes.view(),
    };
    if (this.values.length > 0) {
      this.fillValues();
      batch.values = this.values.view();
    }
    return batch;
  }

  /** Starts a new batch in the same memory. */
  clear(): void {
    this.sequenceBounds.length = this.stepBounds.length = this.attributes.length = this.values.length = 0;
    this.endStep();
    this.endSequence();
  }

  private fillValues(): void {
    while (this.values.length < this.attributes.length) this.values.push(1);
  }
}
