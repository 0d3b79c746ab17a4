import type { Document } from '@bioterm/core';
import { keyingOf, languageOf } from '@bioterm/terms/training';
import { analyseText } from '@bioterm/text';

/** How a word is used in a body of abstracts. */
export interface Usage {
  frequency: number;
  documents: number;
  /** The documents that have a title, and those of them that have the word in it. */
  titled: number;
  inTitle: number;
}

export function* inBatches(documents: readonly Document[]): Generator<Document[]> {
  for (let from = 0; from < documents.length; from += 2000) yield documents.slice(from, from + 2000);
}

/** By word key. */
export async function countUsage(documents: readonly Document[], language: string): Promise<Map<string, Usage>> {
  const keying = keyingOf(languageOf(language));
  const usages = new Map<string, Usage>();
  for (const batch of inBatches(documents)) {
    const [{ forms, words, sentenceBounds, tokenBounds, inTitle }] = (await analyseText(batch, { language })).segments;
    const ofForm = forms.map((form) => {
      const key = keying(form).text;
      if (!usages.has(key)) usages.set(key, { frequency: 0, documents: 0, titled: 0, inTitle: 0 });
      return usages.get(key) as Usage;
    });
    batch.forEach(({ title }, document) => {
      const seen = new Set<Usage>();
      for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
        for (const word of words.subarray(tokenBounds[sentence], tokenBounds[sentence + 1])) {
          const usage = ofForm[word];
          usage.frequency++;
          if (seen.has(usage)) continue;
          seen.add(usage);
          usage.documents++;
          if (title) usage.titled++;
          usage.inTitle += inTitle[sentence];
        }
      }
    });
  }
  return usages;
}
