import { BiotermError, unknownName } from '@bioterm/core';
import type {
  Combiner,
  MeasureExpression,
  MeasureNeed,
  Merge,
  Registry,
  ScoringMeasure,
  Weighting,
} from '@bioterm/core';
import { parseExpression } from './expression.js';

/** A measure expression with its names looked up and its merges filled in. */
export type Formula = {
  /** As a user would write it. */
  text: string;
  needs: readonly MeasureNeed[];
  /** Whether the merge from outside reached a weighting in it. */
  takesMerge: boolean;
} & (
  { measure: ScoringMeasure } | { weighting: Weighting; merge: Merge } | { combiner: Combiner; operands: Formula[] }
);

const DEEPEST = 16;

/** `merge`, by default `max`, fills in wherever one is needed and the expression gives none. */
export function resolveMeasure(measure: string | MeasureExpression, registry: Registry, merge?: string): Formula {
  if (merge !== undefined) registry.get('merges', merge);
  return resolve(typeof measure === 'string' ? parseExpression(measure) : measure, registry, merge ?? 'max', 0);
}

function resolve(expression: MeasureExpression, registry: Registry, outerMerge: string, depth: number): Formula {
  const { name, of } = expression;
  if (depth > DEEPEST)
    throw new BiotermError('LIMIT', `Measures nest at most ${DEEPEST} deep, and "${name}" is deeper.`);
  const merge = expression.merge ? registry.get('merges', expression.merge).name : outerMerge;
  const isOpen = !expression.merge;
  const inner = (operand: MeasureExpression): Formula => resolve(operand, registry, merge, depth + 1);

  const combiner = registry.find('combiners', name);
  if (combiner) {
    const operands = (of ?? []).map(inner);
    if (operands.length !== (combiner.operands ?? Math.max(operands.length, 1))) {
      const example = ['tfidf', 'c-value'].slice(0, combiner.operands).join();
      const wanted = combiner.operands === 1 ? 'one measure' : `${combiner.operands ?? 'one or more'} measures`;
      throw new BiotermError('USAGE', `"${name}" combines ${wanted}, as in ${name}(${example}).`);
    }
    const text = `${name}(${operands.map((operand) => operand.text).join()})`;
    const needs = [combiner, ...operands].flatMap((part) => part.needs ?? []);
    return { text, needs, takesMerge: isOpen && operands.some((operand) => operand.takesMerge), combiner, operands };
  }

  const entry = registry.find('weightings', name) ?? registry.find('measures', name);
  if (!entry) {
    const kinds = ['measures', 'weightings', 'combiners'] as const;
    const names = kinds.flatMap((kind) => registry.all(kind).map((known) => known.name));
    throw unknownName('measure', name, names);
  }
  if (of?.length) throw new BiotermError('USAGE', `"${name}" is no combiner, so it takes no measures in brackets.`);
  const { needs = [] } = entry;
  if ('weigh' in entry)
    return {
      text: `${name}:${merge}`,
      needs,
      takesMerge: isOpen,
      weighting: entry,
      merge: registry.get('merges', merge),
    };
  if ('score' in entry) return { text: name, needs, takesMerge: false, measure: entry };
  let meaning: Formula;
  try {
    meaning = inner(parseExpression(entry.expression));
  } catch (cause) {
    throw cause instanceof BiotermError && cause.code === 'PLUGIN' ? cause : registry.blame('measures', name, cause);
  }
  const text = meaning.takesMerge ? `${name}:${merge}` : name;
  return { ...meaning, text, takesMerge: meaning.takesMerge && isOpen, needs: [...needs, ...meaning.needs] };
}
