import type { Tag } from './tag.js';

/** A stretch of text in UTF-16 offsets, end exclusive: `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** The text under one of the authors' headings. An inline heading lies just before `start`. */
export interface DocumentSection extends Span {
  /** As written. Absent for text that has no heading. */
  heading?: string;
  /** The publisher's category for the heading, such as PubMed's `NlmCategory`. */
  category?: string;
  /** The right answer, for training and evaluation only. */
  label?: string;
  /** Follows the last conclusion, as funding and registration do. Left out of scores. */
  trailer?: boolean;
}

export interface Token extends Span {
  tag?: Tag;
  lemma?: string;
  /** A treebank's own tag (CoNLL-U's XPOS). */
  treebankTag?: string;
  /** A treebank's morphology (CoNLL-U's FEATS). */
  morphology?: string;
  /** The words of a contraction, such as `de` and `le` for `du`. The token has the first one's tag. */
  parts?: { form: string; tag?: Tag; lemma?: string }[];
}

/** A sentence that came split, and is kept so. Its tokens and their tags, if given, are kept too. */
export interface Sentence extends Span {
  /** The right answer, for training and evaluation only. */
  label?: string;
  tokens?: Token[];
}

export interface Entity extends Span {
  type: string;
}

/** One record. Its text is never altered, and every span slices back to it. */
export interface Document {
  id: string;
  title?: string;
  /** Empty where there is no abstract. */
  text: string;
  year?: number;
  /** ISO 639-1 code of the text's language. Analysis detects it, and trusts a given one where the text leaves doubt. */
  language?: string;
  /** The language of the paper as its record states it, which is often not that of the abstract. */
  publicationLanguage?: string;
  pmid?: string;
  doi?: string;
  journal?: string;
  keywords?: string[];
  meshHeadings?: string[];
  /** Translations and lay summaries that the record also holds. They are kept, and not analysed. */
  otherAbstracts?: { language?: string; text: string }[];
  sections?: DocumentSection[];
  sentences?: Sentence[];
  /** The right answers, for training and evaluation only. */
  entities?: Entity[];
}
