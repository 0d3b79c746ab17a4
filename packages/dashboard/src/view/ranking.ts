import type { graphql } from '../api/graphql.js';
import { partNamed, SECTIONS } from './sections.js';
import type { View } from './view.js';

type Scope = ReturnType<typeof graphql.scalar<'ScopeInput'>>;
type Measure = ReturnType<typeof graphql.scalar<'MeasureInput'>>;
type Filter = ReturnType<typeof graphql.scalar<'TermFilter'>>;

const FILTERS: Filter[] = ['new', 'known', 'accepted', 'rejected', 'all'];

const DEFAULT_COMBINER = 'harmonic';

/** A contrast starts as keyness times termhood. Keyness alone also favours fragments and common words. */
export const CONTRAST_MEASURE: View = { second: 'termhood', combiner: 'product' };

/** The arguments that decide the scores. */
export interface Ranking {
  measure: Measure;
  scope: Scope;
  against?: Scope;
  multiWord: boolean;
}

export interface List extends Ranking {
  search?: string;
  only?: Filter;
}

export function rankingOf(view: View): Ranking {
  const { merge, second, combiner = second && DEFAULT_COMBINER, language } = view;
  const sections = partNamed(view.sections)?.sections;
  const scope = { sections, fromYear: yearOf(view.from), toYear: yearOf(view.to), language };
  const against = otherSide(view.against, scope);
  const name = view.measure ?? (against ? 'keyness' : 'termhood');
  const operands = second ? [{ name }, { name: second }] : [{ name }];
  const measure = combiner ? { name: combiner, merge, of: operands } : { name, merge };
  return { measure, scope, against, multiWord: Boolean(view.multiWord) };
}

export function listOf(view: View): List {
  return { ...rankingOf(view), search: view.search?.trim(), only: FILTERS.find((filter) => filter === view.only) };
}

/** Nothing, where the scope leaves no such side. */
function otherSide(against: string | undefined, { sections, fromYear }: Scope): Scope | undefined {
  if (against === 'earlier' && fromYear) return { toYear: fromYear - 1 };
  if (against === 'sections' && sections) return { sections: SECTIONS.filter((each) => !sections.includes(each)) };
  return undefined;
}

function yearOf(text = ''): number | undefined {
  return /^\d{1,4}$/.test(text) ? Number(text) : undefined;
}
