import { VERB_FORMS, type Segment } from '@bioterm/core';
import { createKernel, type TermsKernel } from '../terms-kernel.js';
import type { Entries } from './dictionary.js';
import { ADJ, NOUN, NUM, SKIP, type Grammar } from './grammar.js';
import { NO_TAG } from './pattern-trie.js';

/** A segment's tokens as patterns see them. */
export interface Tokens {
  /** Whether a noun comes before its modifiers. */
  headFirst: boolean;
  tokenBounds: Uint32Array;
  traits: Uint8Array;
  /** Per token: its entry in the dictionary. */
  words: Uint32Array;
  /** Per token: the length of a span that is a candidate whatever its tags, or 0. */
  forced: Uint8Array;
}

/** The spans that are candidates, in the arrays of a `CandidateSegment`. */
export interface Found extends Tokens {
  /** Per token: the tag by which it matches patterns. */
  matching: Uint8Array;
  occurrenceBounds: Uint32Array;
  starts: Uint32Array;
  lengths: Uint8Array;
  patterns: Uint32Array;
  fingerprints: Int32Array;
  wordCounts: Uint8Array;
  flags: Uint8Array;
}

let kernel: TermsKernel | undefined;

export function findOccurrences(
  tokens: Tokens,
  { tags, verbForms }: Required<Pick<Segment, 'tags' | 'verbForms'>>,
  { rows, natures, kinds, wordCounts, longForms }: Entries,
  grammar: Grammar,
): Found {
  const abbreviates = new Uint8Array(kinds.length);
  for (const entry of longForms.keys()) abbreviates[entry] = 1;
  const { steps, patternAt } = grammar.trie;
  const { run } = (kernel ??= createKernel()).give({
    ...{ ...tokens, tags, verbForms, rows, natures, kinds, entryWordCounts: wordCounts, abbreviates },
    ...{ steps, patternAt, readings: grammar.readings(), allowsIndexAlone: grammar.allowsIndexAlone },
    ...{ numeralTag: NUM, noTag: NO_TAG, skipTag: SKIP, firstParticiple: VERB_FORMS.indexOf('PAST_PARTICIPLE') },
    phraseTags: (1 << NOUN) | (1 << ADJ) | (1 << SKIP),
    headTags: (1 << NOUN) | (1 << NUM),
    adjectiveTags: 1 << ADJ,
  });
  run.readTags();
  const count = run.matchSpans();
  run.recordOccurrences(count);
  return {
    ...tokens,
    matching: kernel.take('matching', Uint8Array),
    occurrenceBounds: kernel.take('occurrenceBounds', Uint32Array),
    starts: kernel.take('starts', Uint32Array, count),
    lengths: kernel.take('lengths', Uint8Array, count),
    patterns: kernel.take('patterns', Uint32Array, count),
    fingerprints: kernel.take('fingerprints', Int32Array),
    wordCounts: kernel.take('wordCounts', Uint8Array),
    flags: kernel.take('flags', Uint8Array),
  };
}
