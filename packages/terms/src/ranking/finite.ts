import type { TermCounts } from '../statistics/term-counts.js';

/** What a plugin gave for a term, if it can be ranked. Minus zero becomes zero. */
export function finite(value: number, counts: TermCounts, term: number): number {
  if (Number.isFinite(value)) return value + 0;
  const given = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new Error(`it gave ${given} for "${counts.formsOf(term).term}", where a finite number is needed.`);
}
