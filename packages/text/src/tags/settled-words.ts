import { hashText, mix } from '../hash.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { fold, normalise } from '../tokens/fold.js';
import type { Words } from '../tokens/words.js';

/** The label of each word that has only ever one, by `settledKey`. They are most of any text, and skip the CRF. */
export type SettledWords = ReadonlyMap<number, number>;

/** A word must be this common to be settled, and commoner still if dictionaries give it several classes. */
const LEAST_COUNT = 10;
const LEAST_COUNT_IF_AMBIGUOUS = 60;
const LEAST_SHARE = 0.997;

/** Tells apart case, but not one digit from another. Small enough for V8 to keep unboxed. */
export function settledKey(written: string): number {
  let hash = 1;
  for (let index = 0; index < written.length; index++) {
    const code = written.charCodeAt(index);
    hash = mix(hash, code >= 48 && code <= 57 ? 48 : code);
  }
  return hash >> 1;
}

/** `labels` has each word's label, or -1 where it is not known for sure. */
export function findSettledWords({ words, forms }: Words, labels: readonly number[], lexicon: Lexicon): SettledWords {
  const keys = forms.map((form) => settledKey(normalise(form)));
  const tallies = new Map<number, { form: string; total: number; counts: Map<number, number> }>();
  words.forEach((word, token) => {
    if (labels[token] < 0) return;
    const tally = tallies.get(keys[word]) ?? {
      form: forms[word],
      total: 0,
      counts: new Map<number, number>(),
    };
    tally.total++;
    tally.counts.set(labels[token], (tally.counts.get(labels[token]) ?? 0) + 1);
    tallies.set(keys[word], tally);
  });

  const settled = new Map<number, number>();
  for (const [key, { form, total, counts }] of tallies) {
    const classes = lexicon.get(hashText(fold(form)))?.[0] ?? 0;
    const ambiguous = (classes & (classes - 1)) !== 0;
    if (total < (ambiguous ? LEAST_COUNT_IF_AMBIGUOUS : LEAST_COUNT)) continue;
    for (const [label, count] of counts) if (count >= LEAST_SHARE * total) settled.set(key, label);
  }
  // The CRF needs something to learn from, even where no word is in doubt.
  return settled.size < tallies.size ? settled : new Map();
}
