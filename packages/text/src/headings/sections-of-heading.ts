import { SECTIONS, type Section } from '@bioterm/core';
import { remember } from '../remember.js';
import { foldHeadingWord, RULES } from './heading-words.js';

const LONGEST_CUE = 3;
const KEPT_HEADINGS = 10_000;

/**
 * The sections that a heading names, in the order of an abstract: one for `Findings`, two for `Methods and results`,
 * none for a heading that says nothing of its section.
 */
export const sectionsOfHeading = remember((heading): readonly Section[] => {
  // `Outcomes and measures` is one phrase.
  const named = heading.split(/[,/&;+]|\b(?:and(?! measures)|or|et|ou)\b/i).flatMap(sectionsOfPhrase);
  return SECTIONS.filter((section) => named.includes(section));
}, KEPT_HEADINGS);

function sectionsOfPhrase(phrase: string): readonly Section[] {
  const words = (phrase.match(/[\p{L}\p{M}]+/gu) ?? []).map(foldHeadingWord);
  const runs = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_CUE }, (_, extra) => words.slice(start, start + extra + 1).join('_')),
  );
  return RULES.find(({ cues }) => runs.some((run) => cues.has(run)))?.sections ?? [];
}
