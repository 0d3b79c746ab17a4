import { SECTIONS, type Section } from '@bioterm/core';

/** The sections that a sentence may be in: bit `i` stands for `SECTIONS[i]`. */
export type SectionSet = number;

export function setOf(sections: readonly Section[]): SectionSet {
  return sections.reduce((set, section) => set | (1 << SECTIONS.indexOf(section)), 0);
}

/** The sections of an abstract's text: all but the title. */
export const TEXT_SECTIONS = SECTIONS.filter((section) => section !== 'TITLE');

export const ANY = setOf(TEXT_SECTIONS);
export const FINDINGS = setOf(['RESULTS', 'CONCLUSIONS']);
export const OTHER = setOf(['OTHER']);

/** The index in `SECTIONS` of the set's only member, or undefined if it has several. */
export function onlyMember(set: SectionSet): number | undefined {
  return set & (set - 1) ? undefined : 31 - Math.clz32(set);
}

/** Whether the sentence is in the result section, or undefined if the set leaves that open. */
export function isFinding(set: SectionSet): boolean | undefined {
  return set & FINDINGS && set & ~FINDINGS ? undefined : (set & FINDINGS) !== 0;
}
