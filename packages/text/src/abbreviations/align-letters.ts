import type { Part, PartsBefore } from './parts.js';

/** The cost of taking a letter that follows the last one taken, or one from further inside a word. */
const NEXT_LETTER = 0.35;
const INNER_LETTER = 0.9;
/** The cost of entering a word other than by its first letter. */
const LATE_ENTRY = 1.6;
const UNMATCHED_DIGIT = 1.2;
const UNMATCHED_LETTER = 2.6;

const NINE = 57;
/** More than a short form or a word has, even with its Greek letters and ligatures spelled out. */
const MOST_LETTERS = 4096;

/** rest[i]: the least cost of matching short[i..] with the words after the one in hand. `entered` includes that word. */
const rest = new Float64Array(MOST_LETTERS);
const entered = new Float64Array(MOST_LETTERS);
/** taken[p]: the least cost of matching short[i..] with short[i] at letter p of the word in hand. */
const taken = new Float64Array(MOST_LETTERS);

const unmatched = (letter: number): number => (letter <= NINE ? UNMATCHED_DIGIT : UNMATCHED_LETTER);
const least = (a: number, b: number): number => (a < b ? a : b);

/**
 * Matches a short form's letters, in order, with those of the words before it, at the least cost.
 * Returns that cost and the word with which the long form starts, counting back from 0. The search ends once the cost is
 * sure to pass `limit`, so a greater one need not be the least.
 */
export function alignLetters(short: string, parts: PartsBefore, limit: number): { cost: number; first: number } {
  rest[short.length] = 0;
  for (let i = short.length - 1; i >= 0; i--) rest[i] = rest[i + 1] + unmatched(short.charCodeAt(i));

  let cost = Infinity;
  let first = -1;
  for (let back = 0, part; (part = parts.at(back)); back++) {
    const fromHere = part.startCost + enter(short, part);
    if (fromHere < cost) {
      cost = fromHere;
      first = back;
    }
    let onward = entered[short.length];
    for (let i = short.length; i > 0; i--) onward = least(onward, (rest[i] = entered[i]));
    rest[0] = entered[0];
    // Going further back only adds to the cost.
    if (onward >= cost || onward > limit) break;
  }
  return { cost, first };
}

/** Fills `entered` for a word, and gives the cost of matching all of the short form from within that word. */
function enter(short: string, { letters, alphabet, skipCost }: Part): number {
  entered[short.length] = rest[short.length] + skipCost;
  for (let p = 0; p <= letters.length; p++) taken[p] = Infinity;
  let anywhere = Infinity;
  for (let i = short.length - 1; i >= 0; i--) {
    const letter = short.charCodeAt(i);
    // If the word has neither this letter nor the next, `taken` stays as it is.
    const last = alphabet & (1 << letter) || anywhere < Infinity ? letters.length - 1 : -1;
    anywhere = Infinity;
    // `adjacent` and `inner` are the costs of short[i + 1] at the next letter, and at any after that.
    for (let p = last, adjacent = Infinity, inner = Infinity; p >= 0; p--) {
      const previous = taken[p];
      if (letters.charCodeAt(p) !== letter) taken[p] = Infinity;
      else
        anywhere = least(
          anywhere,
          (taken[p] = least(rest[i + 1], least(adjacent + NEXT_LETTER, inner + INNER_LETTER))),
        );
      inner = least(inner, adjacent);
      adjacent = previous;
    }
    const passed = least(rest[i] + skipCost, entered[i + 1] + unmatched(letter));
    entered[i] = least(passed, least(taken[0], anywhere + LATE_ENTRY));
  }
  return least(taken[0], anywhere + 2 * LATE_ENTRY);
}
