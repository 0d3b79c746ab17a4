import type { Vocabulary } from '@bioterm/core';
import { fold } from '@bioterm/text/words';
import type { Ranking } from '../ranking/ranking.js';
import type { TermCounts } from '../statistics/term-counts.js';

export interface ListScores {
  /** By k: the share of the first k terms with a form in the gold list. A shorter list is scored on what it has. */
  precisionAt: Record<number, number>;
  /** Of the forms in rank order, cut at the gold list's size: the share that is right, and the gold share reached. */
  precision: number;
  recall: number;
  f1: number;
}

/** The labels of a gold list in a language, as they are compared. */
export function goldForms({ labels }: Vocabulary, language: string): Set<string> {
  return new Set(labels.filter((label) => (label.language ?? language) === language).map(({ text }) => fold(text)));
}

const ratio = (part: number, whole: number): number => whole && part / whole;

export function evaluateRanking(ranking: Ranking, gold: ReadonlySet<string>, cuts: readonly number[]): ListScores {
  const formsAt = (place: number): string[] =>
    ranking.counts.formsOf(ranking.slice(place, place + 1)[0]).variants.map(({ text }) => fold(text));
  const isRight = Array.from({ length: Math.min(Math.max(...cuts), ranking.size) }, (_, place) =>
    formsAt(place).some((form) => gold.has(form)),
  );
  const precisionAt = (cut: number): number =>
    ratio(isRight.slice(0, cut).filter(Boolean).length, Math.min(cut, isRight.length));

  const listed = new Set<string>();
  for (let place = 0; place < ranking.size && listed.size < gold.size; place++) {
    for (const form of formsAt(place)) if (listed.size < gold.size) listed.add(form);
  }
  const right = [...listed].filter((form) => gold.has(form)).length;
  return {
    precisionAt: Object.fromEntries(cuts.map((cut) => [cut, precisionAt(cut)])),
    precision: ratio(right, listed.size),
    recall: ratio(right, gold.size),
    f1: ratio(2 * right, listed.size + gold.size),
  };
}

/** The share of the gold list that is a form of some candidate. */
export function candidateRecall(counts: TermCounts, gold: ReadonlySet<string>): number {
  const found = new Set<string>();
  for (let term = 0; term < counts.termCount; term++) {
    for (const { text } of counts.formsOf(term).variants) if (gold.has(fold(text))) found.add(fold(text));
  }
  return ratio(found.size, gold.size);
}
