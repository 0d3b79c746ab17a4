import type { Batch } from '@bioterm/crf-wasm';
import { scoreBatch } from './crf-head.js';
import { CAPACITY, type Network } from './network.js';

/** Turns attributes into the scores that the CRF reads. A very long sequence goes through the network in pieces. */
export function encode(network: Network, batch: Batch, labelCount: number): Batch {
  const { sequenceBounds, stepBounds } = batch;
  const scores = new Float32Array((stepBounds.length - 1) * labelCount);
  let done = 0;
  const flush = (): void => {
    network.forward(scores.subarray(done * labelCount), labelCount);
    done += network.load.rows;
    network.clear();
  };
  network.clear();
  for (let sequence = 1; sequence < sequenceBounds.length; sequence++) {
    for (let start = sequenceBounds[sequence - 1]; start < sequenceBounds[sequence]; start += CAPACITY) {
      const end = Math.min(sequenceBounds[sequence], start + CAPACITY);
      if (network.load.rows + end - start > CAPACITY) flush();
      network.add(batch, start, end);
    }
  }
  flush();
  return scoreBatch(scores, sequenceBounds, labelCount);
}
