import { TAGS, type Tag } from '@bioterm/core';
import { mix } from '../hash.js';
import { HashedTable } from '../lexicon/hashed-table.js';

/** Turns a word into its lemma: drop this many letters from its end, and add these. */
type Rule = readonly [drop: number, add: string];

/** Rules by tag and word ending. The longest ending wins, and the longest of all is the whole word. */
export type LemmaRules = HashedTable<Rule>;

export interface LemmaExample {
  /** The folded word. */
  key: string;
  tag: Tag;
  lemma: string;
}

const KEEP: Rule = [0, ''];
/** An ending gets a rule of its own when that is right for this many more words than the rule it would inherit. */
const LEAST_GAIN = 3;

/** The hash of a word's ending of one more letter. The step beyond its first letter marks the whole word. */
const lengthen = (hash: number, key: string, length: number): number =>
  mix(hash, length > key.length ? 0 : key.charCodeAt(key.length - length));

/** Applies to `written` the rule for its folded `key`. */
export function applyRules(rules: LemmaRules, key: string, tag: number, written: string): string {
  let rule = KEEP;
  for (let length = 1, hash = mix(1, tag); length <= key.length + 1; length++) {
    hash = lengthen(hash, key, length);
    const found = rules.get(hash);
    if (found && (found[0] < key.length || found[1])) rule = found;
  }
  return written.slice(0, written.length - rule[0]) + rule[1];
}

/** Learns rules that give every example its lemma. Examples must differ in key or tag. */
export function learnLemmaRules(examples: readonly LemmaExample[]): Uint8Array {
  const entries: [number, Rule][] = [];
  const learn = (words: { key: string; rule: string }[], hash: number, length: number, inherited: string): void => {
    for (const [longer, group] of groupBy(words, ({ key }) => lengthen(hash, key, length))) {
      const whole = length > group[0].key.length;
      const byRule = groupBy(group, ({ rule }) => rule);
      const support = (rule: string): number => byRule.get(rule)?.length ?? 0;
      const best = [...byRule.keys()].reduce((a, b) => (support(b) > support(a) ? b : a));
      const fits = (JSON.parse(best) as Rule)[0] <= length;
      const rule = whole || (fits && support(best) - support(inherited) >= LEAST_GAIN) ? best : inherited;
      if (rule !== inherited) entries.push([longer, JSON.parse(rule) as Rule]);
      if (!whole) learn(group, longer, length + 1, rule);
    }
  };
  for (const [tag, group] of groupBy(examples, ({ tag }) => tag)) {
    const words = group.map(({ key, lemma }) => ({ key, rule: JSON.stringify(ruleBetween(key, lemma)) }));
    learn(words, mix(1, TAGS.indexOf(tag)), 1, JSON.stringify(KEEP));
  }
  return HashedTable.encode(entries);
}

function ruleBetween(key: string, lemma: string): Rule {
  let shared = 0;
  while (shared < key.length && key[shared] === lemma[shared]) shared++;
  return [key.length - shared, lemma.slice(shared)];
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
