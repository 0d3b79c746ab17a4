import type { Described } from './described.js';

/** How many of a term's occurrences stand in each kind of place. */
export interface ContextCounts {
  /** Nothing before it belongs to its noun phrase. */
  readonly opensPhrase: number;
  /** Nothing after it belongs to its noun phrase. */
  readonly closesPhrase: number;
  /** Both of those, and it is headed by a noun. */
  readonly wholePhrase: number;
  readonly beforeBracket: number;
  /** Written with an abbreviation that the document defines. */
  readonly abbreviated: number;
}

/** A term within the ranked text. */
export interface TermStatistics {
  /** Made on demand, and far slower than the numbers. */
  readonly text: string;
  readonly wordCount: number;
  readonly frequency: number;
  readonly documentFrequency: number;
  /** Its tag pattern's share of all the patterns' counts. */
  readonly patternShare: number;
  /** The distinct longer candidates that contain it. */
  readonly containerCount: number;
  /** The distinct shorter candidates inside it. */
  readonly partCount: number;
  readonly contexts: ContextCounts;
  /** The geometric mean of its words' relative frequencies in general language. Needs `contexts`. */
  readonly generalFrequency: number;
  /** An estimate of its relative frequency in general or biomedical text, whichever has more. Needs `contexts`. */
  readonly usualFrequency: number;
  /** That it is a term, by the learned model. Needs `contexts`. */
  readonly probability: number;
  /** Its counts in the text that this one is set against. Needs `reference`. */
  readonly referenceFrequency: number;
  readonly referenceDocumentFrequency: number;
}

/** The ranked text: one language, one scope. Its terms are numbered from 0, in no fixed order. */
export interface CorpusStatistics {
  readonly language: string;
  readonly documentCount: number;
  readonly tokenCount: number;
  readonly termCount: number;
  /** The mean of its documents' `termCount`. */
  readonly meanTermCount: number;
  /** The size of the text that this one is set against. Needs `reference`. */
  readonly referenceTokenCount: number;
  readonly referenceDocumentCount: number;
  term(index: number): TermStatistics;
  /** Calls `visit` once for each term and each longer term that contains it. */
  forEachNesting(visit: (part: number, container: number) => void): void;
}

/** A term within one document. */
export interface DocumentStatistics {
  /** The term's count in the document. */
  readonly count: number;
  /** The count of the document's commonest candidate. */
  readonly highestCount: number;
  /** The document's distinct candidates. */
  readonly termCount: number;
}

/** `contexts` runs the learned model over each occurrence; `reference` requires a text to set this one against. */
export type MeasureNeed = 'tags' | 'entities' | 'contexts' | 'reference';

interface Needing extends Described {
  readonly needs?: readonly MeasureNeed[];
}

/** Scores a term in the whole corpus. */
export interface ScoringMeasure extends Needing {
  score(term: TermStatistics, corpus: CorpusStatistics): number;
  /** A score that no term of this frequency exceeds. A short list then passes over the terms that cannot make it. */
  ceiling?(frequency: number): number;
  /** The formula with the term's numbers filled in, for `bioterm explain`. */
  explain?(term: TermStatistics, corpus: CorpusStatistics): string;
}

/** A name for an expression, such as `harmonic(tfidf,c-value)`. A merge given to the name goes to its weightings. */
export interface ComposedMeasure extends Needing {
  readonly expression: string;
}

export type Measure = ScoringMeasure | ComposedMeasure;

/** Scores a term in one document. Each document's weights are then divided by its highest. */
export interface Weighting extends Needing {
  weigh(term: TermStatistics, document: DocumentStatistics, corpus: CorpusStatistics): number;
}

/** Folds a term's weights, one for each document that holds it and in ascending order, into one score. */
export interface Merge extends Described {
  merge(weights: Float64Array): number;
}

/** Builds a measure from the scores that other measures give every term. */
export interface Combiner extends Needing {
  /** How many operands it takes. Any number if absent. */
  readonly operands?: number;
  combine(operands: Float64Array[], corpus: CorpusStatistics): ArrayLike<number>;
  /** The formula with one term's numbers filled in, for `bioterm explain`. */
  explain?(operands: Float64Array[], term: number, corpus: CorpusStatistics): string;
}

/** A parsed measure expression. `of` holds a combiner's operands. */
export interface MeasureExpression {
  name: string;
  merge?: string;
  of?: MeasureExpression[];
}
