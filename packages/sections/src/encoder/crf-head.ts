// The CRF on top of a network. Attribute j of a step has the network's score for label j as its value.
import { createModel, type Batch, type Model } from '@bioterm/crf-wasm';
import { onlyMember, TEXT_SECTIONS, type SectionSet } from '../labels/section-set.js';

/** The network sees the neighbours too, so the transitions need only part of their weight. */
const TRANSITION_WEIGHT = 0.5;

/** Transitions follow log P(to | from), counted from the labels with one added to each count. */
export function createHead(abstracts: readonly { sets: readonly SectionSet[] }[], temperature = 1): Promise<Model> {
  const count = TEXT_SECTIONS.length;
  const pairs = TEXT_SECTIONS.map(() => new Array<number>(count).fill(1));
  for (const { sets } of abstracts) {
    for (let at = 1; at < sets.length; at++) {
      const [from, to] = [onlyMember(sets[at - 1]), onlyMember(sets[at])];
      if (from !== undefined && to !== undefined) pairs[from][to]++;
    }
  }
  const shares = pairs.flatMap((row) => row.map((seen) => seen / row.reduce((a, b) => a + b)));
  return createModel({
    labels: TEXT_SECTIONS,
    forbidden: [],
    metadata: undefined,
    transitions: Float32Array.from(shares, (share) => (TRANSITION_WEIGHT * Math.log(share)) / temperature),
    hashes: Uint32Array.from(TEXT_SECTIONS.keys()),
    weights: new Float32Array(count * count).map((_, at) => +(at % (count + 1) === 0) / temperature),
  });
}

/** `scores` is steps × labels. */
export function scoreBatch(scores: Float32Array, sequenceBounds: Uint32Array, labelCount: number): Batch {
  const attributes = new Uint32Array(scores.length);
  const stepBounds = new Uint32Array(scores.length / labelCount + 1);
  for (let at = 0; at < attributes.length; at++) attributes[at] = at % labelCount;
  for (let step = 0; step < stepBounds.length; step++) stepBounds[step] = step * labelCount;
  return { sequenceBounds, stepBounds, attributes, values: scores };
}
