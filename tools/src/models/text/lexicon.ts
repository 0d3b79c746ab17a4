import type { Document } from '@bioterm/core';
import { analyseText } from '@bioterm/text';
import { encodeLexicon, UsualCase, type LexiconEntry } from '@bioterm/text/training';
import { fold } from '@bioterm/text/words';
import { clusterWords } from './word-clusters.js';

/** A dictionary's word, as it writes it, with one class that the word can have. */
export type DictionaryRow = readonly [form: string, wordClass: string];

/** A word seen less often in plain text is not clustered. */
const LEAST_FREQUENCY = 3;
const COMMONEST = 1000;

const caseOf = (form: string): number =>
  /^\p{Lu}[^\p{Lu}]*$/u.test(form) ? UsualCase.capitalised : /\p{Lu}/u.test(form) ? UsualCase.upper : UsualCase.lower;

/** Joins what dictionaries say of words with how plain text writes them, and in what company. */
export async function buildLexicon(
  language: string,
  dictionary: readonly DictionaryRow[],
  plainText: readonly Document[],
  clusterCounts: readonly [coarse: number, fine: number],
): Promise<Uint8Array> {
  const entries = new Map<string, [...LexiconEntry]>();
  const classes = [...new Set(dictionary.map(([, wordClass]) => wordClass))];
  for (const [form, wordClass] of dictionary) {
    const [bits, usualCase] = entries.get(fold(form)) ?? [0, UsualCase.upper];
    entries.set(fold(form), [bits | (1 << classes.indexOf(wordClass)), Math.min(usualCase, caseOf(form)), 0, 0]);
  }

  const [{ forms, words, tokenBounds, inTitle }] = (await analyseText(plainText, { language })).segments;
  const keys = forms.map(fold);
  const cases = forms.map(caseOf);
  const seen = new Map(keys.map((key) => [key, { count: 0, cases: [0, 0, 0] }]));
  const tallies = keys.map((key) => seen.get(key) ?? { count: 0, cases: [] });
  inTitle.forEach((title, sentence) => {
    for (let token = tokenBounds[sentence]; token < tokenBounds[sentence + 1]; token++) {
      tallies[words[token]].count++;
      if (!title && token > tokenBounds[sentence]) tallies[words[token]].cases[cases[words[token]]]++;
    }
  });
  const frequent = [...seen]
    .filter(([, { count }]) => count >= LEAST_FREQUENCY)
    .sort((a, b) => b[1].count - a[1].count);

  // Word 0 stands for all the rare ones.
  const ranks = new Map(frequent.map(([key], rank) => [key, rank + 1]));
  const numbers = keys.map((key) => ranks.get(key) ?? 0);
  const text = words.map((word) => numbers[word]);
  const [coarse, fine] = clusterCounts.map((size) => clusterWords(text, frequent.length + 1, size));
  frequent.forEach(([key, { cases }], rank) => {
    const [bits, listedCase] = entries.get(key) ?? [0, undefined];
    // A dictionary's ordinary word is a name only if text nearly always says so.
    const votes = cases.map((count, kind) =>
      kind === listedCase ? count + 3 : kind === UsualCase.capitalised && bits ? count / 4 : count,
    );
    // A drug that is always a subject joins the pronouns, so the commonest words are set apart within their clusters.
    const numbered = (clusters: Uint16Array): number => 2 * clusters[rank + 1] + (rank < COMMONEST ? 2 : 1);
    entries.set(key, [bits, votes.indexOf(Math.max(...votes)), numbered(coarse), numbered(fine)]);
  });
  return encodeLexicon(entries);
}
