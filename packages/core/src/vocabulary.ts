export interface VocabularyLabel {
  /** The concept's identifier; in a plain list, the label itself. */
  id: string;
  text: string;
  preferred: boolean;
  /** ISO 639-1 code, where the file states one. */
  language?: string;
}

export interface Vocabulary {
  labels: VocabularyLabel[];
}

/** A sequence of universal tags that terms follow, with the number of a vocabulary's terms that do. */
export interface Pattern {
  tags: string[];
  count: number;
}
