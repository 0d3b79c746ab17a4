import { BiotermError, type Contracts, type Registry, type Weighting } from '@bioterm/core';
import { allocate, checkMemory } from '../memory/allocate.js';
import type { DocumentTerms } from '../statistics/document-counts.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { finite } from './finite.js';
import type { Formula } from './formula.js';
import { TermWeights } from './term-weights.js';
import { weighDocument } from './weigh-document.js';

/** Enough for every operand of the paper's lists. */
const KEPT_SCORES = 12;
/** The arrays of scores that a combiner may make, besides its operands. */
const WORKING_ARRAYS = 5;

/** Scores every term of a scope, and keeps the latest results, since formulas share their operands. */
export class Scorer {
  private readonly kept = new Map<string, Float64Array>();
  private latest?: { weighting: Weighting; weights: TermWeights };

  constructor(
    readonly counts: TermCounts,
    private readonly registry: Registry,
  ) {}

  /** One for each term. Not to be changed. */
  scores(formula: Formula): Float64Array {
    const scores = this.kept.get(formula.text) ?? this.compute(formula);
    this.kept.delete(formula.text);
    this.kept.set(formula.text, scores);
    if (this.kept.size > KEPT_SCORES) this.kept.delete([...this.kept.keys()][0]);
    return scores;
  }

  /** One for each of a document's terms. */
  weightsIn(weighting: Weighting, document: DocumentTerms): Float64Array {
    return this.blaming('weightings', weighting, () => weighDocument(this.counts, weighting, document));
  }

  /** One for each document that holds the term, ascending. */
  weightsOf(weighting: Weighting, term: number): Float64Array {
    return this.weights(weighting).of(term);
  }

  private weights(weighting: Weighting): TermWeights {
    if (this.latest?.weighting === weighting) return this.latest.weights;
    this.latest = undefined;
    const weights = new TermWeights(this.counts, (document) => this.weightsIn(weighting, document));
    this.latest = { weighting, weights };
    return weights;
  }

  private compute(formula: Formula): Float64Array {
    const { counts } = this;
    checkReference(formula, counts.hasReference);
    if ('weighting' in formula) {
      const { weighting, merge } = formula;
      const weights = this.weights(weighting);
      return this.blaming('merges', merge, () => this.each((term) => merge.merge(weights.of(term))));
    }
    if ('measure' in formula) {
      const { measure } = formula;
      return this.blaming('measures', measure, () => this.each((term) => measure.score(counts.term(term), counts)));
    }
    const originals = formula.operands.map((operand) => this.scores(operand));
    checkMemory((originals.length + WORKING_ARRAYS) * originals[0].byteLength);
    // Copies, so that a combiner may work in place.
    const operands = originals.map((scores) => scores.slice());
    return this.blaming('combiners', formula.combiner, () => {
      const combined = formula.combiner.combine(operands, counts);
      return this.each((term) => combined[term]);
    });
  }

  private each(score: (term: number) => number): Float64Array {
    const scores = allocate(Float64Array, this.counts.termCount);
    for (let term = 0; term < scores.length; term++) scores[term] = finite(score(term), this.counts, term);
    return scores;
  }

  /** Runs a plugin's entry, and names it if it fails. */
  blaming<Result>(kind: keyof Contracts, { name }: { name: string }, work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      if (cause instanceof BiotermError && cause.code === 'LIMIT') throw cause;
      throw this.registry.blame(kind, name, cause);
    }
  }
}

export function checkReference({ needs, text }: Formula, hasReference: boolean): void {
  if (hasReference || !needs.includes('reference')) return;
  throw new BiotermError(
    'USAGE',
    `The measure ${text} sets one text against another. Add --against, --against-sections or --against-years.`,
  );
}
