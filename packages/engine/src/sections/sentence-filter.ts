import { BiotermError, SECTIONS, type LabelledSentence } from '@bioterm/core';
import { sectionNamed } from './section-named.js';

const CHOICES = SECTIONS.filter((section) => section !== 'TITLE');

/** Tells whether a sentence is in one of the sections. */
export function sentenceFilter(names: readonly string[]): (sentence: LabelledSentence) => boolean {
  const wanted = names.map((name) => sectionNamed(name, CHOICES));
  const isResultSection = [...new Set(wanted)].sort().join() === 'CONCLUSIONS,RESULTS';
  return ({ section, tag }) => {
    if (section) return wanted.includes(section);
    if (isResultSection) return tag !== 'O';
    throw new BiotermError('USAGE', 'That model only finds the result section: choose results,conclusions together.');
  };
}
