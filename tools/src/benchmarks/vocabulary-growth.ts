import type { Document } from '@bioterm/core';
import { candidatesOf, countTerms, stagesFor, TermIndex } from '@bioterm/terms';
import { analyseText } from '@bioterm/text';

export interface Census {
  abstracts: number;
  words: number;
  candidates: number;
  /** The share of the candidates that occur once. */
  once: number;
}

const BATCH = 700;

/** The distinct words and candidates among the first documents, at each of some ascending sizes. */
export async function vocabularyGrowth(documents: Iterable<Document>, sizes: readonly number[]): Promise<Census[]> {
  const index = new TermIndex();
  const words = new Set<string>();
  const censuses: Census[] = [];
  const batch: Document[] = [];
  let abstracts = 0;
  for (const document of documents) {
    const isDue = sizes.includes(++abstracts);
    if (batch.push(document) < BATCH && !isDue) continue;
    const [segment] = (await analyseText(batch, { language: 'en', stages: stagesFor({}) })).segments;
    for (const form of segment.forms) words.add(form);
    index.add([await candidatesOf(segment, batch.splice(0))]);
    if (!isDue) continue;
    const [counts] = await countTerms(index);
    let once = 0;
    for (let term = 0; term < counts.termCount; term++) once += +(counts.frequencyOf(term) === 1);
    censuses.push({ abstracts, words: words.size, candidates: counts.termCount, once: once / counts.termCount });
  }
  return censuses;
}
