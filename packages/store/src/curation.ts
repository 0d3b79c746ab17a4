import type { Vocabulary } from '@bioterm/core';
import { Part } from './part.js';

/** A term is kept as written, and not by a key that a newer analysis could change. */
export interface WrittenForm {
  language: string;
  form: string;
}

export interface Decision extends WrittenForm {
  verdict: 'accepted' | 'rejected';
}

export interface VocabularySummary {
  /** Differs for each vocabulary that is attached. */
  id: number;
  name: string;
  /** Its number of labels. */
  size: number;
}

/** What a curator brings to a corpus: a vocabulary, and decisions on terms. */
export class Curation extends Part {
  /** The oldest first, so that where two forms turn out to be one term, the later decision holds. */
  decisions(): Decision[] {
    const sql = 'SELECT language, form, verdict FROM decisions WHERE corpus = ? ORDER BY id';
    return this.connection.all(sql, this.corpus);
  }

  /** Changes whenever the decisions do. */
  decisionsMark(): string {
    const sql = "SELECT count(*) || '/' || ifnull(max(id), 0) FROM decisions WHERE corpus = ?";
    return String(this.connection.value(sql, this.corpus));
  }

  /** Gives these forms a verdict, or with `null` takes theirs back. */
  decide(forms: readonly WrittenForm[], verdict: Decision['verdict'] | null): void {
    const forget = 'DELETE FROM decisions WHERE corpus = ? AND language = ? AND form = ?';
    const record = 'INSERT INTO decisions (corpus, language, form, verdict) VALUES (?, ?, ?, ?)';
    this.write(() => {
      for (const { language, form } of forms) {
        this.connection.run(forget, this.corpus, language, form);
        if (verdict) this.connection.run(record, this.corpus, language, form, verdict);
      }
    });
  }

  /** Takes the place of any earlier vocabulary. */
  attach(name: string, vocabulary: Vocabulary): void {
    const sql = 'INSERT OR REPLACE INTO vocabularies (corpus, name, size, json) VALUES (?, ?, ?, ?)';
    const json = JSON.stringify(vocabulary);
    this.write(() => this.connection.run(sql, this.corpus, name, vocabulary.labels.length, json));
  }

  vocabularySummary(): VocabularySummary | undefined {
    const sql = 'SELECT id, name, size FROM vocabularies WHERE corpus = ?';
    return this.connection.all<VocabularySummary>(sql, this.corpus)[0];
  }

  vocabulary(): Vocabulary | undefined {
    const json = this.connection.value<string>('SELECT json FROM vocabularies WHERE corpus = ?', this.corpus);
    return json === undefined ? undefined : (JSON.parse(json) as Vocabulary);
  }
}
