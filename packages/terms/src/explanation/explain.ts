import type { ContextCounts, Term, Variant } from '@bioterm/core';
import { fold } from '@bioterm/text/words';
import { compareText } from '../evidence/forms.js';
import { searchTerms } from '../evidence/search.js';
import type { Formula } from '../ranking/formula.js';
import type { Scorer } from '../ranking/scorer.js';
import type { TermRanking } from '../ranking/term-ranking.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { absenceOf, REASONS, type Absence } from './absence.js';
import { arithmeticOf, type Step } from './arithmetic.js';

export type { Step };

export interface ExplainedTerm extends Term {
  /** The length of its list. */
  outOf: number;
  arithmetic: Step;
  contexts: ContextCounts;
  /** How many longer candidates contain it, and the commonest of those and of the shorter ones inside it. */
  containerCount: number;
  containers: Variant[];
  parts: Variant[];
}

export interface Explanation {
  phrase: string;
  measure: string;
  /** The terms of which the phrase is a form: an abbreviation may be one of several. */
  terms: ExplainedTerm[];
  /** Given when there is no such term. */
  absence?: Absence;
}

const LISTED_NEIGHBOURS = 10;

/** What lies behind a phrase's score in each language's list, or why none has it. */
export function explain(
  phrase: string,
  formula: Formula,
  lists: { scorer: Scorer; ranking: TermRanking }[],
): Explanation {
  const terms: ExplainedTerm[] = [];
  const absences: Absence[] = [];
  for (const { scorer, ranking } of lists) {
    const { counts } = scorer;
    const found = termsWritten(phrase, counts);
    if (found.length === 0) absences.push(absenceOf(phrase, counts.selection));
    for (const index of found) {
      const term = ranking.find(counts.idOf(index));
      if (term) terms.push({ ...term, outOf: ranking.size, ...backgroundOf(index, formula, scorer) });
      else absences.push(filteredOut(counts.frequencyOf(index)));
    }
  }
  if (terms.length > 0)
    return { phrase, measure: formula.text, terms: terms.sort((a, b) => b.frequency - a.frequency || a.rank - b.rank) };
  const [absence = NO_TEXT] = absences.sort((a, b) => REASONS.indexOf(b.reason) - REASONS.indexOf(a.reason));
  return { phrase, measure: formula.text, terms, absence };
}

const NO_TEXT: Absence = { reason: 'outside-scope', message: 'There is no text in the chosen sections or years.' };

const filteredOut = (frequency: number): Absence => ({
  reason: 'filtered',
  message: `It is a candidate with a frequency of ${frequency}, but a rejection, --min-frequency, --min-documents or --only leaves it out of the list.`,
});

/** The term that the phrase spells in full, and any that it abbreviates. */
function termsWritten(phrase: string, counts: TermCounts): number[] {
  const found = new Set([counts.find(phrase) ?? []].flat());
  searchTerms(counts, phrase).forEach((contains, term) => {
    if (!contains || counts.term(term).contexts.abbreviated === 0) return;
    if (counts.formsOf(term).variants.some(({ text }) => fold(text) === fold(phrase.trim()))) found.add(term);
  });
  return [...found];
}

function backgroundOf(term: number, formula: Formula, scorer: Scorer): Omit<ExplainedTerm, keyof Term | 'outOf'> {
  const { counts } = scorer;
  const [containers, parts]: number[][] = [[], []];
  counts.forEachNesting((part, container) => {
    if (part === term) containers.push(container);
    if (container === term) parts.push(part);
  });
  const commonest = (terms: number[]): Variant[] =>
    terms
      .map((other) => ({ text: counts.formsOf(other).term, frequency: counts.frequencyOf(other) }))
      .sort((a, b) => b.frequency - a.frequency || compareText(a.text, b.text))
      .slice(0, LISTED_NEIGHBOURS);
  return {
    arithmetic: arithmeticOf(formula, scorer, term),
    contexts: counts.term(term).contexts,
    containerCount: containers.length,
    containers: commonest(containers),
    parts: commonest(parts),
  };
}
