import { BOILERPLATE, INDEX, LONGEST_CANDIDATE, PERCENT } from '../src/candidates/codes';
import { forced, lengths, matching, occurrenceBounds, starts, tokenBounds, traits, words } from './segment';

// The grammar: see src/candidates/grammar.ts and pattern-trie.ts.
export let numeralTag: u8;
export let noTag: u8;
export let skipTag: u8;
export let allowsIndexAlone: bool;
export let steps: StaticArray<i32> = [];
export let patternAt: StaticArray<i32> = [];
/** Natures × tags × 2: the matching tag of such a word, and of a participle. */
export let readings: StaticArray<u8> = [];
export let firstParticiple: u8;

/** Per entry of the dictionary. */
export let natures: StaticArray<u16> = [];
export let kinds: StaticArray<u8> = [];
/** Per token. */
export let tags: StaticArray<u8> = [];
export let verbForms: StaticArray<u8> = [];

/** Per occurrence. Like `starts` and `lengths`, it has room to spare. */
export let patterns: StaticArray<i32> = [];

/** Gives each token the tag by which it matches patterns. */
export function readTags(): void {
  matching = new StaticArray<u8>(words.length);
  for (let token = 0; token < words.length; token++) {
    const word = words[token];
    const reading = 2 * (<i32>natures[word] * noTag + tags[token]) + i32(verbForms[token] >= firstParticiple);
    matching[token] = readings[reading];
    // The number in `CI 95%` is an amount, and no part of a name.
    if (kinds[word] == PERCENT && !allowsIndexAlone && token > 0 && matching[token - 1] == numeralTag)
      matching[token - 1] = noTag;
  }
}

/** Lists every span that follows a pattern, nested and overlapping ones too, in order of first token. */
export function matchSpans(): i32 {
  occurrenceBounds = new StaticArray<i32>(tokenBounds.length);
  let count = 0;
  resize(0, words.length + LONGEST_CANDIDATE + 1);
  for (let sentence = 0; sentence < traits.length; sentence++) {
    const first = tokenBounds[sentence];
    const end = traits[sentence] & BOILERPLATE ? 0 : tokenBounds[sentence + 1];
    for (let start = first; start < end; start++) {
      if (count + LONGEST_CANDIDATE >= lengths.length) resize(count, 2 * lengths.length);
      count = matchFrom(start, start - first, end - start, count);
    }
    occurrenceBounds[sentence + 1] = count;
  }
  return count;
}

/** `room` is the number of tokens from `start` to the end of its sentence. Returns the new count. */
function matchFrom(start: i32, place: i32, room: i32, count: i32): i32 {
  let owed = <i32>forced[start];
  const shortest = !allowsIndexAlone && kinds[words[start]] == INDEX ? 2 : 1;
  const longest = matching[start] == skipTag ? 0 : min(room, LONGEST_CANDIDATE);
  for (let length = 1, state = 0; length <= longest; length++) {
    const tag = matching[start + length - 1];
    if (tag == skipTag) continue;
    if ((state = steps[state * (noTag + 1) + tag]) == 0) break;
    // Written in any case, and kept by being counted, which spares a branch.
    const matches = i32(patternAt[state] >= 0) & i32(length >= shortest);
    setOccurrence(count, place, length, patternAt[state]);
    count += matches;
    owed = select(0, owed, matches & i32(length == owed));
  }
  if (owed > 0 && owed <= room) setOccurrence(count++, place, owed, 0);
  return count;
}

function setOccurrence(occurrence: i32, start: i32, length: i32, pattern: i32): void {
  starts[occurrence] = start;
  lengths[occurrence] = <u8>length;
  patterns[occurrence] = pattern;
}

function resize(kept: i32, size: i32): void {
  starts = resized(starts, kept, size);
  lengths = resized(lengths, kept, size);
  patterns = resized(patterns, kept, size);
}

function resized<T>(values: StaticArray<T>, kept: i32, size: i32): StaticArray<T> {
  const larger = new StaticArray<T>(size);
  memory.copy(changetype<usize>(larger), changetype<usize>(values), kept * sizeof<T>());
  return larger;
}
