import type { Document } from '@bioterm/core';
import { analyseText, annotateSegment, type Agreement } from '@bioterm/text';
import { compareSets } from '@bioterm/text/training';

export interface AbbreviationRecord extends Document {
  pairs: { short: string; long: string }[];
  half?: string;
}

/** Compares each document's distinct pairs, as exact strings. */
export async function scoreAbbreviations(records: readonly AbbreviationRecord[]): Promise<Agreement> {
  const keys = (position: number, pairs: AbbreviationRecord['pairs']): string[] =>
    pairs.map(({ short, long }) => `${position}\t${short}\t${long}`);
  const { segments } = await analyseText(records, { language: 'en', stages: ['abbreviations'] });
  const found = [...annotateSegment(segments[0], records)].flatMap(([position, { abbreviations }]) =>
    keys(position, abbreviations),
  );
  const gold = records.flatMap(({ pairs }, position) => keys(position, pairs));
  return compareSets(found, gold);
}
