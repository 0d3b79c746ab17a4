/** The parts of a document. A segment stores a section as its index here. */
export const SECTIONS = ['BACKGROUND', 'OBJECTIVE', 'METHODS', 'RESULTS', 'CONCLUSIONS', 'OTHER', 'TITLE'] as const;

export type Section = (typeof SECTIONS)[number];

/** Lin et al.'s tags. Their result section is `RESULTS` and `CONCLUSIONS` together. */
export const RESULT_TAGS = ['B-RS', 'I-RS', 'O'] as const;

export type ResultTag = (typeof RESULT_TAGS)[number];
