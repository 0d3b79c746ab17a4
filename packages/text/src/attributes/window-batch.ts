import type { Batch } from '@bioterm/crf-wasm';
import { sharedKernel } from '../text-kernel.js';
import type { Words } from '../tokens/words.js';

/** One property of the word at an offset from the step. */
type Probe = readonly [offset: number, property: number];

/** Which properties of which words describe a step. A property of 0 is absent. */
export interface Template {
  /** The number of properties that a word has. */
  width: number;
  /** The properties that count on their own, for each offset from `-radius` to `radius`. */
  window: readonly (readonly number[])[];
  /** From this one on, properties are a bag: a value means the same in any of them. */
  bagFrom?: number;
  /** Those that count together. */
  pairs: readonly (readonly [Probe, Probe])[];
}

export interface WindowOptions {
  /** More properties, of each step and not of its word. */
  context?: readonly Int32Array[];
  /** Nonzero at positions whose label is known. They are no steps, and cut their sequence in two. */
  settled?: Uint8Array;
}

/**
 * Turns words into CRF attributes, given each word's row of properties. What depends on one word at one offset is a
 * group, which the CRF sums once however often the word occurs.
 */
export function windowBatch(input: Words, rows: Int32Array, template: Template, options: WindowOptions = {}): Batch {
  const { context = [], settled = new Uint8Array(input.words.length) } = options;
  const { width, window, bagFrom = width, pairs } = template;
  const steps = context[0]?.length ?? 0;
  const columns = new Int32Array(context.length * steps);
  context.forEach((column, at) => columns.set(column, at * steps));
  const kernel = sharedKernel().give({
    ...{ bounds: input.bounds, words: input.words, rows, width, settled, bagFrom, context: columns },
    placeBounds: Int32Array.from([[], ...window], (_, place) => window.slice(0, place).flat().length),
    properties: Int32Array.from(window.flat()),
    probes: Int32Array.from(pairs.flat(2)),
  });
  kernel.run.describeWindows();

  const take = (name: string, length?: number): Uint32Array => kernel.take(name, Uint32Array, length);
  const stepBounds = take('stepBounds');
  const groupBounds = take('groupBounds');
  return {
    sequenceBounds: take('sequenceBounds', kernel.numberIn('sequenceCount') + 1),
    stepBounds,
    attributes: take('attributes', stepBounds.at(-1)),
    groups: {
      bounds: groupBounds,
      attributes: take('groupAttributes', groupBounds.at(-1)),
      perStep: window.length,
      ids: take('groupIds', (stepBounds.length - 1) * window.length),
    },
  };
}
