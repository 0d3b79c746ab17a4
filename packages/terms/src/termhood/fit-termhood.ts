import { BatchBuilder, trainBatch } from '@bioterm/crf-wasm';
import { metadataOf } from '@bioterm/text/words';
import type { Description } from './describe-terms.js';

export interface Example {
  description: Description;
  isTerm: boolean;
  weight: number;
}

/** The file of a model fitted to the examples. */
export async function fitTermhood(examples: readonly Example[], language: string, l2 = 5): Promise<Uint8Array> {
  const builder = new BatchBuilder();
  for (const { description } of examples) {
    for (const [attribute, value] of description) builder.add(attribute, value);
    builder.endStep();
    builder.endSequence();
  }
  const model = await trainBatch(builder.finish(), {
    labels: ['OTHER', 'TERM'],
    gold: Uint16Array.from(examples, ({ isTerm }) => +isTerm),
    sequenceWeights: examples.map(({ weight }) => weight),
    l2,
    maxIterations: 200,
    tolerance: 1e-4,
    metadata: metadataOf('termhood', language),
  });
  return model.toBytes({ prune: 0.015 });
}
