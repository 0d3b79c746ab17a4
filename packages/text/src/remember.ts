/** Remembers a function of words, and forgets them all on reaching `capacity`. */
export function remember<Value>(compute: (word: string) => Value, capacity = 300_000): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size === capacity) known.clear();
      // A copy, because a slice would keep its whole document alive.
      const copy = word.length > LONGEST_COPIED_SLICE ? ` ${word}`.slice(1) : word;
      known.set(copy, (value = compute(copy)));
    }
    return value;
  };
}

/** V8 copies shorter slices by itself. */
const LONGEST_COPIED_SLICE = 12;
