import { working } from '@bioterm/core';
import type { Formula } from '../ranking/formula.js';
import type { Scorer } from '../ranking/scorer.js';

/** A value behind a score, with those that it is worked out from. */
export interface Step {
  name: string;
  value: number;
  /** How it follows from the counts and from its operands, with the numbers filled in. */
  working?: string;
  operands: Step[];
}

const LISTED_WEIGHTS = 8;

export function arithmeticOf(formula: Formula, scorer: Scorer, term: number): Step {
  const step = { name: formula.text, value: scorer.scores(formula)[term] };
  if ('measure' in formula) {
    const { measure } = formula;
    const how = scorer.blaming('measures', measure, () => measure.explain?.(scorer.counts.term(term), scorer.counts));
    return { ...step, working: how ?? measure.description, operands: [] };
  }
  if ('combiner' in formula) {
    const { combiner, operands } = formula;
    const scores = operands.map((operand) => scorer.scores(operand));
    const how = scorer.blaming('combiners', combiner, () => combiner.explain?.(scores, term, scorer.counts));
    return {
      ...step,
      working: how ?? combiner.description,
      operands: operands.map((operand) => arithmeticOf(operand, scorer, term)),
    };
  }
  const weights = scorer.weightsOf(formula.weighting, term).toReversed();
  const listed = Array.from(weights.subarray(0, LISTED_WEIGHTS), (weight) => working`${weight}`).join(', ');
  const more = weights.length > LISTED_WEIGHTS ? `, and ${weights.length - LISTED_WEIGHTS} more` : '';
  return {
    ...step,
    working: `${formula.merge.name}(${listed}${more}): its weight in each document, over the highest there`,
    operands: [],
  };
}
