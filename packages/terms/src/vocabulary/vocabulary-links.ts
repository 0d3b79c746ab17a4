import type { Relation, VocabularyLabel, VocabularyMatch } from '@bioterm/core';
import { fold } from '@bioterm/text/words';
import { compareText } from '../evidence/forms.js';
import type { Mention } from '../statistics/postings.js';
import type { TermCounts } from '../statistics/term-counts.js';
import { headsOf } from './heads.js';
import type { Concept, VocabularyIndex } from './vocabulary-index.js';

const MOST_RELATED = 3;
/** The most candidates to look at on each side of a term. Only a list without full stops has more in a sentence. */
const REACH = 300;

/** Of several concepts with one label, the one that prefers it. The id settles the rest, so file order does not. */
const bestOf = (labels: VocabularyLabel[]): VocabularyLabel =>
  labels.reduce((a, b) => ((+b.preferred - +a.preferred || compareText(a.id, b.id)) > 0 ? b : a));

/** Links the terms of a scope to a vocabulary. Only equal keys link, and never through an abbreviation's letters. */
export class VocabularyLinks {
  /** Per term plus one: 1 if the vocabulary has it. */
  private readonly known: Uint8Array;
  private readonly matches = new Map<number, VocabularyMatch>();
  private readonly concepts = new Map<number, Concept>();

  constructor(
    private readonly counts: TermCounts,
    private readonly vocabulary: VocabularyIndex,
  ) {
    this.known = new Uint8Array(counts.termCount + 1);
    for (let entry = 0; entry < vocabulary.table.size; entry++) {
      const { high, low } = vocabulary.table.at(entry);
      const slot = counts.indices[counts.selection.table.find(high, low) + 1];
      if (slot > 0) this.known[slot] = 1;
    }
  }

  /** Whether the term is `known` or a `variant`. */
  has(term: number): boolean {
    return this.known[term + 1] === 1;
  }

  matchOf(term: number): VocabularyMatch {
    if (!this.has(term)) return { status: 'new' };
    const match = this.matches.get(term) ?? this.match(term);
    this.matches.set(term, match);
    return match;
  }

  relationsOf(term: number): Relation[] {
    const parent = this.parentOf(term);
    const related = this.neighboursOf(term).filter(({ id }) => id !== parent?.id);
    return [...(parent ? [parent] : []), ...related.slice(0, MOST_RELATED)];
  }

  private match(term: number): VocabularyMatch {
    const labels = this.vocabulary.at(this.counts.fingerprintOf(term));
    for (const form of this.counts.formsOf(term).fullForms.map(fold)) {
      const equal = labels.filter(({ text }) => fold(text) === form);
      if (equal.length > 0) return { status: 'known', ...this.vocabulary.conceptOf(bestOf(equal)) };
    }
    return { status: 'variant', ...this.vocabulary.conceptOf(bestOf(labels)) };
  }

  private parentOf(term: number): Relation | undefined {
    for (const head of headsOf(this.counts.formsOf(term).term, this.counts.selection.language)) {
      const labels = this.vocabulary.find(head);
      if (labels.length > 0) return { type: 'parent', ...this.vocabulary.conceptOf(bestOf(labels)) };
    }
    return undefined;
  }

  private neighboursOf(term: number): Relation[] {
    const shared = new Map<Concept, number>();
    let previous: Mention | undefined;
    for (const mention of this.counts.mentionsOf(term)) {
      if (previous?.segment === mention.segment && previous.sentence === mention.sentence) continue;
      previous = mention;
      for (const concept of new Set(this.knownBeside(mention).map((known) => this.conceptOf(known)))) {
        shared.set(concept, (shared.get(concept) ?? 0) + 1);
      }
    }
    return [...shared]
      .sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a.id, b.id))
      .slice(0, MOST_RELATED + 1)
      .map(([concept, sentences]) => ({ type: 'related', ...concept, sentences }));
  }

  /** A known term's concept, by its key alone: spelling every neighbour would read most of the text. */
  private conceptOf(term: number): Concept {
    let concept = this.concepts.get(term);
    if (!concept) {
      concept = this.vocabulary.conceptOf(bestOf(this.vocabulary.at(this.counts.fingerprintOf(term))));
      this.concepts.set(term, concept);
    }
    return concept;
  }

  /** The known terms in a mention's sentence that neither overlap it nor lie inside a longer known term. */
  private knownBeside({ segment, sentence, occurrence, start, end }: Mention): number[] {
    const { occurrenceBounds, tokenBounds, starts, lengths } = segment;
    const first = Math.max(occurrenceBounds[sentence], occurrence - REACH);
    const limit = Math.min(occurrenceBounds[sentence + 1], occurrence + REACH);
    const entries = segment.entries.read(first, limit);
    const spans: { term: number; from: number; to: number }[] = [];
    for (let at = first; at < limit; at++) {
      const slot = this.counts.indices[entries[at - first] + 1];
      const from = tokenBounds[sentence] + starts[at];
      const to = from + lengths[at];
      const last = spans.at(-1);
      if (!this.known[slot] || (last && to <= last.to)) continue;
      if (last?.from === from) spans.pop();
      spans.push({ term: slot - 1, from, to });
    }
    return spans.filter(({ from, to }) => to <= start || from >= end).map(({ term }) => term);
  }
}
