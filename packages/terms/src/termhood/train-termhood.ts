import { BiotermError, type Document } from '@bioterm/core';
import type { TermCounts } from '../statistics/term-counts.js';
import { describeTerms } from './describe-terms.js';
import { fitTermhood, type Example } from './fit-termhood.js';

export interface Verdicts {
  accepted: readonly string[];
  rejected?: readonly string[];
}

export interface TrainedTermhood {
  bytes: Uint8Array;
  language: string;
  /** How many of the given terms are candidates in the documents. */
  accepted: number;
  rejected: number;
}

const MOST_UNJUDGED = 20_000;
/** A verdict outweighs the shipped model's guess about a similar term. */
const VERDICT_WEIGHT = 20;

/**
 * Learns from a user's verdicts. `counts` are those of `documents` under the shipped model, whose probabilities
 * stand in for the verdicts that are missing, so that a short list adjusts it and a full one replaces it.
 */
export async function trainTermhood(
  documents: readonly Document[],
  counts: TermCounts,
  verdicts: Verdicts,
): Promise<TrainedTermhood> {
  const found = (texts: readonly string[] = []): Set<number> =>
    new Set(texts.flatMap((text) => counts.find(text) ?? []));
  const [accepted, rejected] = [found(verdicts.accepted), found(verdicts.rejected)];
  for (const term of rejected) accepted.delete(term);
  if (accepted.size === 0) {
    throw new BiotermError(
      'INPUT',
      'None of the accepted terms occurs in the documents, so there is nothing to learn.',
    );
  }

  const all = Array.from({ length: counts.termCount }, (_, term) => term);
  const probabilities = all.map((term) => counts.term(term).probability);
  const coverage = Math.min(accepted.size / probabilities.reduce((sum, probability) => sum + probability, 0), 0.99);
  const sampled = Math.min(MOST_UNJUDGED / all.length, 1);
  const isJudged = (term: number): boolean => accepted.has(term) || rejected.has(term);
  const terms = all.filter((term) => isJudged(term) || (counts.fingerprintOf(term).low >>> 0) / 2 ** 32 < sampled);
  const descriptions = await describeTerms(
    documents,
    counts.language,
    terms.map((term) => counts.idOf(term)),
  );

  const examples = terms.flatMap((term): Example[] => {
    const description = descriptions.get(counts.idOf(term)) ?? new Map();
    const weight = 1 + (VERDICT_WEIGHT - 1) * (1 - coverage) ** 4;
    if (isJudged(term)) return [{ description, isTerm: accepted.has(term), weight }];
    // Bayes' rule: the more of the terms the list covers, the less likely one that it leaves out is a term.
    const chance = (probabilities[term] * (1 - coverage)) / (1 - probabilities[term] * coverage);
    return [
      { description, isTerm: true, weight: chance / sampled },
      { description, isTerm: false, weight: (1 - chance) / sampled },
    ];
  });
  const bytes = await fitTermhood(examples, counts.language);
  return { bytes, language: counts.language, accepted: accepted.size, rejected: rejected.size };
}
