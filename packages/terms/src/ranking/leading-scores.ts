import { allocate } from '../memory/allocate.js';
import { filterOf, type Filters } from './filters.js';
import { finite } from './finite.js';
import type { Formula } from './formula.js';
import { UNSCORED } from './ranking.js';
import { checkReference, type Scorer } from './scorer.js';

/** A formula's scores, but `UNSCORED` where its ceiling keeps a term from the first `top` of a filtered list. */
export function leadingScores(scorer: Scorer, formula: Formula, filters: Filters, top = Infinity): Float64Array {
  const { counts } = scorer;
  const measure = 'measure' in formula ? formula.measure : undefined;
  const ceiling = measure?.ceiling?.bind(measure);
  if (!measure || !ceiling || top >= counts.termCount) return scorer.scores(formula);
  checkReference(formula, counts.hasReference);
  const keep = filterOf(counts, filters);
  const scores = allocate(Float64Array, counts.termCount).fill(UNSCORED);
  const best: number[] = [];
  return scorer.blaming('measures', measure, () => {
    // At least `top` terms reach the bar.
    for (let term = 0, bar = -Infinity; term < scores.length; term++) {
      if (ceiling(counts.frequencyOf(term)) < bar || !keep(term)) continue;
      scores[term] = finite(measure.score(counts.term(term), counts), counts, term);
      if (scores[term] <= bar || best.push(scores[term]) < 2 * top) continue;
      best.sort((a, b) => b - a).splice(top);
      bar = best[top - 1];
    }
    return scores;
  });
}
