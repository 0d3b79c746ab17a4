import { RESULT_TAGS } from '@bioterm/core';
import { ANY, FINDINGS, setOf, TEXT_SECTIONS, type SectionSet } from './section-set.js';

/** The labels of a model's CRF. */
export interface Scheme {
  labels: readonly string[];
  /** Per label: the sections that it stands for. */
  sets: readonly SectionSet[];
  /** Transitions that cannot occur; null is the start. */
  forbidden: [from: string | null, to: string][];
}

export const SCHEMES = {
  sections: { labels: TEXT_SECTIONS, sets: TEXT_SECTIONS.map((section) => setOf([section])), forbidden: [] },
  /** Lin et al.'s tags. A run of findings has one `B-RS`, its first. */
  results: {
    labels: RESULT_TAGS,
    sets: [FINDINGS, FINDINGS, ANY & ~FINDINGS],
    forbidden: [
      [null, 'I-RS'],
      ['O', 'I-RS'],
      ['B-RS', 'B-RS'],
      ['I-RS', 'B-RS'],
    ],
  },
} satisfies Record<string, Scheme>;

export type SchemeName = keyof typeof SCHEMES;

/** Steps × labels: 1 where the label agrees with the step's set. */
export function allowedLabels(scheme: Scheme, sets: ArrayLike<SectionSet>): Uint8Array {
  const count = scheme.sets.length;
  return new Uint8Array(sets.length * count).map(
    (_, at) => +((sets[(at / count) | 0] & scheme.sets[at % count]) !== 0),
  );
}
