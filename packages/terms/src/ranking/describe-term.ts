import type { Term } from '@bioterm/core';
import { examplesOf } from '../evidence/examples.js';
import type { TermCounts } from '../statistics/term-counts.js';
import type { Filters } from './filters.js';

/** What to tell of each term beyond its counts and forms. */
export interface Details extends Pick<Filters, 'links' | 'verdicts'> {
  /** Whether a new term is given its relations. By default it is. */
  relations?: boolean;
  probability?: boolean;
  /** The most example sentences. */
  examples?: number;
}

export function describeTerm(counts: TermCounts, index: number, rank: number, score: number, details: Details): Term {
  const { links, verdicts, examples, relations = true } = details;
  const view = counts.term(index);
  const mentions = examples ? counts.mentionsOf(index) : undefined;
  const { term, variants } = counts.formsOf(index, mentions);
  const { frequency, documentFrequency } = view;
  const { language } = counts;
  const described: Term = {
    rank,
    term,
    score,
    frequency,
    documentFrequency,
    language,
    id: counts.idOf(index),
    variants,
  };
  if (details.probability) described.probability = view.probability;
  if (counts.hasReference) described.against = counts.against(index);
  if (links) described.match = links.matchOf(index);
  if (links && relations && !links.has(index)) described.relations = links.relationsOf(index);
  if (verdicts?.has(index)) described.decision = verdicts.get(index);
  if (mentions && examples) described.examples = examplesOf(mentions, examples);
  return described;
}
