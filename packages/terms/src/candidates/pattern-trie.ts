import { BiotermError, TAGS, unknownName, type Pattern, type Tag } from '@bioterm/core';
import { LONGEST_CANDIDATE } from './codes.js';

/** Stands for a token that matches no pattern. */
export const NO_TAG = TAGS.length;
const BRANCHES = NO_TAG + 1;

/** Tag patterns as a trie. State 0 is the start, and a step that leads back to it has failed. */
export class PatternTrie {
  /** `steps[state * BRANCHES + tag]` is the next state. */
  readonly steps: Uint32Array;
  /** Per state: the index in `shares` of the pattern that ends there, or -1. */
  readonly patternAt: Int32Array;
  /** The patterns' distinct shares of all counts, ascending from 0. */
  readonly shares: Float64Array;

  constructor(patterns: readonly Pattern[]) {
    const mostStates = patterns.reduce((sum, { tags }) => sum + tags.length, 1);
    this.steps = new Uint32Array(mostStates * BRANCHES);
    const counts = new Map<number, number>();
    let states = 1;
    for (const pattern of patterns) {
      const end = indicesOf(pattern).reduce((state, tag) => (this.steps[state * BRANCHES + tag] ||= states++), 0);
      counts.set(end, (counts.get(end) ?? 0) + pattern.count);
    }
    const ascending = [...new Set([0, ...counts.values()])].sort((a, b) => a - b);
    const total = patterns.reduce((sum, { count }) => sum + count, 0);
    this.shares = Float64Array.from(ascending, (count) => count && count / total);
    this.patternAt = new Int32Array(states).map((_, state) => ascending.indexOf(counts.get(state) ?? -1));
  }
}

function indicesOf({ tags }: Pattern): number[] {
  if (tags.length === 0 || tags.length > LONGEST_CANDIDATE) {
    throw new BiotermError('USAGE', `The pattern "${tags.join(' ')}" must have 1 to ${LONGEST_CANDIDATE} tags.`);
  }
  return tags.map((tag) => {
    if (!TAGS.includes(tag as Tag)) throw unknownName('tag', tag, TAGS);
    return TAGS.indexOf(tag as Tag);
  });
}
