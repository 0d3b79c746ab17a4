import type { Span } from './document.js';
import type { Section } from './section.js';

/** The part of a corpus to count. Each field narrows it; a document without a year is outside any range of years. */
export interface Scope {
  sections?: readonly Section[];
  fromYear?: number;
  toYear?: number;
  language?: string;
}

export interface Variant {
  text: string;
  frequency: number;
}

/** `known`: written as a label is. `variant`: differs from a label only as a term's own forms may. */
export interface VocabularyMatch {
  status: 'known' | 'variant' | 'new';
  /** The concept's identifier and preferred label. Absent for a new term. */
  id?: string;
  label?: string;
}

/** A proposed link from a new term to a vocabulary's concept. */
export interface Relation {
  /** `parent`: the longest known term that shares its head. `related`: a known term in the same sentences. */
  type: 'parent' | 'related';
  id: string;
  label: string;
  /** The sentences shared with a related term. */
  sentences?: number;
}

/** A sentence that holds a term, or an excerpt of one of over 300 tokens. All offsets index the document's `field`. */
export interface Example extends Span {
  /** The document's id. */
  document: string;
  year?: number;
  field: 'title' | 'text';
  /** Present where sections were labelled. */
  section?: Section;
  text: string;
  /** Where the term stands. */
  mentions: Span[];
}

export interface Term {
  /** From 1, within the term's language, or within its `document`. */
  rank: number;
  /** The same in every run and corpus, whichever of its forms occur. */
  id: string;
  /** The commonest full form as written, lower-cased unless its case matters. */
  term: string;
  score: number;
  /** That it is a term. Given by measures that use the learned model. */
  probability?: number;
  frequency: number;
  documentFrequency: number;
  language: string;
  /** Every form, the commonest first. */
  variants: Variant[];
  /** In a list of each document's keywords: the document's id. `frequency` is then the count in it. */
  document?: string;
  /** In a contrast: its counts on the other side. */
  against?: { frequency: number; documentFrequency: number };
  /** Given with a vocabulary. */
  match?: VocabularyMatch;
  /** Given with a vocabulary, for a new term. */
  relations?: Relation[];
  examples?: Example[];
  /** A curator's verdict, in a stored corpus. */
  decision?: 'accepted' | 'rejected';
}

/** One ranked list a language, the language with more documents first. */
export interface TermList<Terms extends Iterable<Term> = Iterable<Term>> {
  /** The measure's expression, with its merges filled in. */
  measure: string;
  documents: number;
  /** The version of bioterm, and the options that made the list, by their names in the library. */
  version: string;
  options: Record<string, unknown>;
  /** May be made as it is read, and may be read more than once. */
  terms: Terms;
}
