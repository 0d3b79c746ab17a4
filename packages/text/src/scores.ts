/** Percentages. */
export interface Agreement {
  precision: number;
  recall: number;
  f: number;
  /** The number of right answers that there were to find. */
  support: number;
}

export const percentage = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

export function agreement(right: number, found: number, support: number): Agreement {
  return {
    precision: percentage(right, found),
    recall: percentage(right, support),
    f: percentage(2 * right, found + support),
    support,
  };
}

/** How well two collections of keys agree. */
export function compareSets(found: Iterable<string>, gold: Iterable<string>): Agreement {
  const [mine, theirs] = [new Set(found), new Set(gold)];
  return agreement([...mine].filter((key) => theirs.has(key)).length, mine.size, theirs.size);
}
