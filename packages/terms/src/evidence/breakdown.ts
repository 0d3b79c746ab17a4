import { SECTIONS, type Section } from '@bioterm/core';
import { documentOf, type Mention } from '../statistics/postings.js';

interface Counts {
  frequency: number;
  documentFrequency: number;
}

/** Ascending. Documents without a year are left out. */
export function countsByYear(mentions: readonly Mention[]): ({ year: number } & Counts)[] {
  return countBy(mentions, ({ segment }, document) => segment.years[document] || undefined).map(([year, counts]) => ({
    year,
    ...counts,
  }));
}

/** In the order of `SECTIONS`. Empty where sections were not labelled. */
export function countsBySection(mentions: readonly Mention[]): ({ section: Section } & Counts)[] {
  return countBy(mentions, ({ segment, sentence }) => segment.sections?.[sentence]).map(([section, counts]) => ({
    section: SECTIONS[section],
    ...counts,
  }));
}

function countBy(
  mentions: readonly Mention[],
  groupOf: (mention: Mention, document: number) => number | undefined,
): [number, Counts][] {
  const groups = new Map<number, Counts>();
  const inDocument = new Set<number>();
  mentions.reduce((previous, mention, at) => {
    const document = documentOf(mention);
    if (document !== previous || mention.segment !== mentions[at - 1].segment) inDocument.clear();
    const group = groupOf(mention, document);
    if (group === undefined) return document;
    const counts = groups.get(group) ?? { frequency: 0, documentFrequency: 0 };
    groups.set(group, counts);
    counts.frequency++;
    if (!inDocument.has(group)) counts.documentFrequency++;
    inDocument.add(group);
    return document;
  }, -1);
  return [...groups].sort(([a], [b]) => a - b);
}
