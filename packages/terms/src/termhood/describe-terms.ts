import type { Document } from '@bioterm/core';
import { analyseText } from '@bioterm/text';
import { candidatesOf, stagesFor } from '../candidates/candidates-of.js';
import { Fingerprint } from '../keys/fingerprint.js';
import { FingerprintTable } from '../keys/fingerprint-table.js';
import { keyingOf } from '../keys/key-of.js';
import { languageOf } from '../languages/index.js';
import { TermCounts } from '../statistics/term-counts.js';
import { TermIndex } from '../statistics/term-index.js';
import { describeCounts } from './attributes.js';
import { loadKnowledge } from './knowledge.js';
import { Recorder } from './recorder.js';

/** A term's attributes in one corpus, with their values. */
export type Description = Map<number, number>;

const DOCUMENTS_PER_BATCH = 1000;

/** Describes some terms, given by text or id, as they stand in a corpus. Those that are no candidate there are left out. */
export async function describeTerms(
  documents: readonly Document[],
  code: string,
  terms: readonly string[],
): Promise<Map<string, Description>> {
  const language = languageOf(code);
  const keying = keyingOf(language);
  const wanted = new FingerprintTable();
  const entries = terms
    .map((term) => Fingerprint.ofTerm(term, code, keying))
    .map(({ high, low }) => wanted.add(high, low));
  const recorder = new Recorder(language, await loadKnowledge(code), wanted);

  const index = new TermIndex();
  for (let from = 0; from < documents.length; from += DOCUMENTS_PER_BATCH) {
    const batch = documents.slice(from, from + DOCUMENTS_PER_BATCH);
    const { segments } = await analyseText(batch, { language: code, stages: stagesFor({}) });
    index.add([await candidatesOf(segments[0], batch, {}, recorder)]);
  }

  const counts = new TermCounts(index.select(code));
  const descriptions = new Map<string, Description>();
  terms.forEach((text, at) => {
    const term = counts.find(text);
    if (term === undefined) return;
    const frequency = counts.frequencyOf(term);
    const description = new Map(
      Array.from(recorder.sums[entries[at]], ([attribute, sum]) => [attribute, sum / frequency]),
    );
    describeCounts(counts.term(term), counts, { add: (attribute) => description.set(attribute, 1) });
    descriptions.set(text, description);
  });
  return descriptions;
}
