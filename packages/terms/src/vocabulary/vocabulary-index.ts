import type { Vocabulary, VocabularyLabel } from '@bioterm/core';
import { remember } from '@bioterm/text/words';
import { Fingerprint, Row } from '../keys/fingerprint.js';
import { FingerprintTable } from '../keys/fingerprint-table.js';
import type { Keying } from '../keys/key-of.js';
import { wordsAsSaid } from './uninvert.js';

export interface Concept {
  id: string;
  label: string;
}

/** A vocabulary's labels in one language, under the keys that terms have. A label without a language is in all. */
export class VocabularyIndex {
  readonly table = new FingerprintTable();
  private readonly labels: VocabularyLabel[];
  /** Per entry of the table: its last label. Per label: the one before it under the same entry, or -1. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;
  private readonly concepts = new Map<string, Concept>();

  constructor(
    { labels }: Vocabulary,
    language: string,
    private readonly keying: Keying,
  ) {
    const rowOf = remember((word) => new Row(keying(word)));
    this.labels = labels.filter((label) => (label.language ?? language) === language);
    this.earlier = new Int32Array(this.labels.length);
    this.latest = new Int32Array(this.labels.length).fill(-1);
    for (const label of this.labels) if (label.preferred) this.name(label);
    this.labels.forEach((label, at) => {
      // A concept's labels mostly come together.
      if (label.id !== this.labels[Math.max(at - 1, 0)].id || at === 0) this.name(label);
      const { high, low } = Fingerprint.ofWords(wordsAsSaid(label.text).map(rowOf));
      const entry = this.table.add(high, low);
      this.earlier[at] = this.latest[entry];
      this.latest[entry] = at;
    });
  }

  /** The labels of which a text is a form. */
  find(text: string): VocabularyLabel[] {
    return this.at(Fingerprint.of(this.keying(text)));
  }

  at({ high, low }: Fingerprint): VocabularyLabel[] {
    const labels: VocabularyLabel[] = [];
    for (let at = this.latest[this.table.find(high, low)] ?? -1; at >= 0; at = this.earlier[at])
      labels.push(this.labels[at]);
    return labels;
  }

  /** A label's concept: one object for each id, named by its first preferred label, or else by its first. */
  conceptOf({ id, text }: VocabularyLabel): Concept {
    return this.concepts.get(id) ?? { id, label: text };
  }

  private name({ id, text }: VocabularyLabel): void {
    if (!this.concepts.has(id)) this.concepts.set(id, { id, label: text });
  }
}
