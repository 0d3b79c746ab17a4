import type { graphql } from '../api/graphql.js';

export type Section = ReturnType<typeof graphql.scalar<'Section'>>;

/** In the order of a paper. */
export const SECTION_NAMES: Record<Section, string> = {
  TITLE: 'Title',
  BACKGROUND: 'Background',
  OBJECTIVE: 'Objective',
  METHODS: 'Methods',
  RESULTS: 'Results',
  CONCLUSIONS: 'Conclusions',
  OTHER: 'Other',
};

export const SECTIONS = Object.keys(SECTION_NAMES) as Section[];

/** The names that an address may use for parts of the text. */
export const PARTS = {
  findings: { name: 'Findings', sections: ['RESULTS', 'CONCLUSIONS'] },
  introduction: { name: 'Background and objective', sections: ['BACKGROUND', 'OBJECTIVE'] },
  ...Object.fromEntries(
    SECTIONS.map((section) => [section.toLowerCase(), { name: SECTION_NAMES[section], sections: [section] }]),
  ),
} as const satisfies Record<string, { name: string; sections: Section[] }>;

export function partNamed(key?: string): { name: string; sections: Section[] } | undefined {
  return Object.entries(PARTS).find(([each]) => each === key)?.[1];
}
