import type { Document, Span } from './document.js';
import type { ResultTag, Section } from './section.js';

export interface LabelledSentence extends Span {
  text: string;
  /** Null from a model that only tells the result section from the rest. */
  section: Section | null;
  tag: ResultTag;
  /** Of the section. Where there is none: of being in the result section, or out of it, as the tag says. */
  probability: number;
  source: 'model' | 'heading';
}

/** A document with a section for each sentence of its `text`. */
export interface LabelledDocument extends Document {
  sentences: LabelledSentence[];
}
