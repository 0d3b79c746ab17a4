import { BiotermError, SECTIONS, type Scope } from '@bioterm/core';
import { termhoodFor, type TermhoodModel } from '../termhood/termhood-model.js';
import { TermCounts } from './term-counts.js';
import type { TermIndex } from './term-index.js';

/** The other side of a contrast: other sections or years of the same text, or another index. */
export interface Contrast extends Scope {
  index?: TermIndex;
}

export interface CountingOptions {
  scope?: Scope;
  /** What it leaves unsaid is as on the ranked side. */
  against?: Contrast;
  multiWord?: boolean;
  /** The user's model, if the index was analysed with one. */
  model?: TermhoodModel;
}

/** The statistics of each language in a scope, the one with more documents first. */
export async function countTerms(index: TermIndex, options: CountingOptions = {}): Promise<TermCounts[]> {
  const { scope = {}, against, multiWord, model } = options;
  const counts: TermCounts[] = [];
  for (const code of index.codes.filter((held) => held === (scope.language ?? held))) {
    const selection = index.select(code, against ? rankedSide(scope, against) : scope);
    if (selection.documentCount === 0) continue;
    const other = against?.index ?? index;
    const reference = against && other.select(code, otherSide(scope, against), other === index ? selection : undefined);
    const isJudged = selection.parts.every(({ segment }) => segment.judgement);
    const assess = isJudged ? (await termhoodFor(code, model)).assess : undefined;
    counts.push(new TermCounts(selection, { multiWord, reference, assess }));
  }
  if (against && counts.length > 0 && counts.every(({ referenceTokenCount }) => referenceTokenCount === 0)) {
    throw new BiotermError(
      'INPUT',
      'The other side of the contrast holds no text in the same language, once the ranked text is left out of it. ' +
        'Choose other sections, years or documents.',
    );
  }
  return counts.sort((a, b) => b.documentCount - a.documentCount);
}

const hasYears = ({ fromYear, toYear }: Scope): boolean => fromYear !== undefined || toYear !== undefined;

function otherSide(scope: Scope, against: Scope): Scope {
  const { fromYear, toYear } = hasYears(against) ? against : scope;
  return { sections: against.sections ?? scope.sections, fromYear, toYear };
}

/** Where only the other side is named, the ranked side is the rest: the other sections, or the later years. */
function rankedSide(scope: Scope, { index, sections, toYear }: Contrast): Scope {
  if (index || scope.sections || hasYears(scope)) return scope;
  if (toYear !== undefined) return { fromYear: toYear + 1 };
  return { sections: sections && SECTIONS.filter((section) => !sections.includes(section)) };
}
