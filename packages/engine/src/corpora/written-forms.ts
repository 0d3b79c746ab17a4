import { BiotermError } from '@bioterm/core';
import type { Decision, WrittenForm } from '@bioterm/store';
import type { TermCounts } from '@bioterm/terms';

/**
 * The forms under which a decision on a term is kept: those that are written in the corpus, and those that earlier
 * decisions on it used. Its id is among them for the sake of a term that only ever occurs abbreviated.
 */
export function writtenForms(idOrText: string, languages: readonly TermCounts[], earlier: Decision[]): WrittenForm[] {
  const forms = languages.flatMap((counts) => {
    const { language } = counts;
    const term = counts.find(idOrText);
    if (term === undefined) return [];
    const decided = earlier.filter((decision) => decision.language === language).map(({ form }) => form);
    return [...new Set([counts.idOf(term), ...counts.formsOf(term).fullForms, ...decided])]
      .filter((form) => counts.find(form) === term)
      .map((form) => ({ language, form }));
  });
  if (forms.length > 0) return forms;
  const advice = 'Give a term as the list shows it, or its id. Nothing was recorded.';
  throw new BiotermError('NOT_FOUND', `The corpus has no term ${JSON.stringify(idOrText)}. ${advice}`);
}
