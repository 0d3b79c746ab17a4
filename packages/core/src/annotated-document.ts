import type { Document, Entity, Span, Token } from './document.js';
import type { Tag } from './tag.js';

export interface AnnotatedToken extends Token {
  tag: Tag;
  lemma: string;
}

/** A document with the analysis of its `text`. */
export interface AnnotatedDocument extends Document {
  sentences: (Span & { tokens: AnnotatedToken[] })[];
  entities: Entity[];
  abbreviations: { short: string; long: string }[];
}
