/** The universal part-of-speech tags (universaldependencies.org/u/pos). A segment stores a tag as its index here. */
// prettier-ignore
export const TAGS = [
  'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM',
  'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X',
] as const;

export type Tag = (typeof TAGS)[number];

/** What patterns and tense features need to know of a verb beyond its tag. `NONE` is any other token or form. */
export const VERB_FORMS = ['NONE', 'PAST', 'PAST_PARTICIPLE', 'PRESENT_PARTICIPLE'] as const;

export type VerbForm = (typeof VERB_FORMS)[number];
