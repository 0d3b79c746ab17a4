import type { Described } from './described.js';
import type { TextStage } from './segment.js';
import type { Tag } from './tag.js';

/** A sentence as features see it: never with a heading. Members are computed when they are read. */
export interface SentenceView {
  readonly text: string;
  /** Its tokens, as written. */
  readonly words: readonly string[];
  /** Its place in `document.sentences`, or in `document.title`, from 0. */
  readonly index: number;
  readonly document: DocumentView;
  /** One for each word. Needs `tags`. */
  readonly tags: readonly Tag[];
  /** Needs `entities`. */
  readonly entities: readonly { text: string; type: string }[];
  /**
   * A 32-bit integer for each word, for hot paths. `code` runs once for each distinct word of a batch, as long as the
   * same function is passed each time. The array is shared: do not write to it.
   */
  codes(code: (word: string) => number): Int32Array;
}

export interface DocumentView {
  readonly id: string;
  readonly language: string;
  /** Empty where there is no title. */
  readonly title: readonly SentenceView[];
  /** The abstract, without its copyright, funding and registration lines. */
  readonly sentences: readonly SentenceView[];
}

export interface TrainingDocument extends DocumentView {
  /** Per sentence: whether it is in the result section, or undefined where its label leaves that open. */
  readonly inResults: readonly (boolean | undefined)[];
}

export interface FitOptions {
  /** Words that the user does not want learned as cues. */
  readonly excludedWords?: readonly string[];
}

/** Gives the sentence an attribute, named by a string or a 32-bit integer. Each feature has names of its own. */
export type Emit = (attribute: string | number, value?: number) => void;

/** Describes a sentence to the section model. */
export interface Feature<Fitted = unknown> extends Described {
  /** The stages of text analysis that it reads. Only those run. */
  readonly needs?: readonly TextStage[];
  /** Learns from the training documents. The result is saved in the model as JSON, and handed to `extract`. */
  fit?(documents: readonly TrainingDocument[], options: FitOptions): Fitted;
  extract(sentence: SentenceView, emit: Emit, fitted: Fitted): unknown;
}

/** A word that marks the result section, as the `word-frequency` feature learns it. */
export interface CueWord {
  word: string;
  /** Its occurrences in the result sections of the training documents. */
  inResults: number;
  occurrences: number;
}
