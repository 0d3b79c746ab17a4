import { keyingOf, languageOf } from '@bioterm/terms/training';
import { readRecords } from '../../data.js';

interface Abstract {
  text: string;
  mentions: { text: string; type: string }[];
}

/** UMLS semantic types by their numbers, in groups that differ in how often their words are terms. Others are group 1. */
const GROUPS: number[][] = [
  [],
  [],
  [19, 20, 37, 46, 47, 48, 49, 50, 184, 190, 191], // disorders
  [17, 18, 21, 22, 23, 24, 25, 26, 29, 30, 31], // anatomy
  [28, 85, 86, 87, 103, 104, 109, 114, 116, 120, 121, 122, 123, 125, 126, 127, 129, 130, 131, 192, 195, 196, 197, 200], // substances
  [59, 60, 61, 63, 74, 75], // procedures and devices
  [34, 38, 39, 40, 42, 43, 44, 45, 201], // physiology
  [1, 2, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 194, 204], // organisms
  [58, 91, 93, 97, 101], // care
  [33], // findings
  [83, 92], // places and organisations
  [62, 81, 170], // research and figures
];
const isSpecific = (group: number): boolean => group >= 2 && group <= 8;

export interface MentionFacts {
  /** 0 for a word seen too seldom to tell; otherwise 1 to 5 by the share of its uses inside a biomedical concept. */
  share: number;
  group: number;
}

/** What MedMentions' annotators marked: facts by word key, and the phrases that name a biomedical concept. */
export function readMentions(data: string): { words: Map<string, MentionFacts>; phrases: Set<string> } {
  const keying = keyingOf(languageOf('en'));
  const keysOf = (text: string): string[] => text.split(/\s+/).map((word) => keying(word).text);
  const uses = new Map<string, { count: number; byGroup: number[] }>();
  const phrases = new Set<string>();
  for (const { text, mentions } of readRecords<Abstract>(data, 'terms/gold/medmentions-en.jsonl.gz')) {
    for (const key of keysOf(text)) {
      const use = uses.get(key) ?? { count: 0, byGroup: GROUPS.map(() => 0) };
      uses.set(key, use);
      use.count++;
    }
    for (const mention of mentions) {
      const group = Math.max(
        GROUPS.findIndex((types) => types.includes(+mention.type.slice(1))),
        1,
      );
      if (isSpecific(group) || group === 9) phrases.add(mention.text);
      for (const key of keysOf(mention.text)) {
        const use = uses.get(key);
        if (use) use.byGroup[group]++;
      }
    }
  }
  const words = new Map<string, MentionFacts>();
  for (const [key, { count, byGroup }] of uses) {
    if (count < 2) continue;
    const specific = byGroup.reduce((sum, found, group) => sum + (isSpecific(group) ? found : 0), 0);
    const share = (specific + 0.3) / (count + 1);
    const most = Math.max(...byGroup);
    words.set(key, {
      share: 1 + [0.1, 0.25, 0.5, 0.75].filter((edge) => share >= edge).length,
      group: most > count / 4 ? byGroup.indexOf(most) : GROUPS.length,
    });
  }
  return { words, phrases };
}
