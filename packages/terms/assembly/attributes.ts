// The attributes of an occurrence. See src/termhood/attributes.ts.
import { mix } from '../../text/assembly/hash';
import { ABBREVIATED, BEFORE_BRACKET, IN_TITLE } from '../src/candidates/codes';
import { AFTER, ALONE, BEFORE, FAR_END, HEAD, INNER, profileOf } from './profiles';
import { forced, headFirst, matching, Occurrence, words } from './segment';
import { phraseOf } from './tables';

const NO_TOKEN = 31;

/** Those of the occurrence that was described last. */
export const attributes = new StaticArray<i32>(16);
let count: i32;

/** An attribute with few values needs no hashing: its kind, then up to 12 bits of value. */
function small(kind: i32, value: i32): i32 {
  return (kind << 12) | value;
}

function add(attribute: i32): void {
  attributes[count++] = attribute;
}

/** Lists the attributes that are not those of one of its words, and returns their number. */
export function describe(occurrence: Occurrence): i32 {
  const start = occurrence.start;
  const end = occurrence.end;
  // Word order differs between the languages, so what rests on it is learned apart.
  const order = headFirst ? 20 : 0;
  const size = min(end - start, 3);
  const before = start == occurrence.sentenceStart ? NO_TOKEN : <i32>matching[start - 1];
  const after = end == occurrence.sentenceEnd ? NO_TOKEN : <i32>matching[end];
  count = 0;
  add(small(order + 1, size * 32 + (occurrence.flags & ~BEFORE_BRACKET)));
  add(small(order + 2, size * 1024 + <i32>matching[start] * 32 + before));
  add(small(order + 3, size * 1024 + <i32>matching[end - 1] * 32 + after));
  if (occurrence.traits & IN_TITLE) add(small(4, 0));
  if (size == 1) add(small(5, <i32>matching[start] * 16 + profileOf(words[start]).grade + 1));
  else describePhrase(occurrence, order, size);
  return count;
}

function describePhrase(occurrence: Occurrence, order: i32, size: i32): void {
  const start = occurrence.start;
  const end = occurrence.end;
  let pattern = order;
  let phrase = 0;
  let contentWords = 0;
  let lowest = 9;
  let highest = 0;
  for (let token = start; token < end; token++) {
    const word = profileOf(words[token]);
    pattern = mix(pattern, matching[token]);
    if (word.grade < 0) continue;
    phrase += word.stem;
    contentWords++;
    lowest = min(lowest, word.grade);
    highest = max(highest, word.grade);
  }
  const first = profileOf(words[start]);
  const last = profileOf(words[end - 1]);
  add(pattern);
  add(small(order + 6, min(contentWords, 5) * 16 + min(end - start - contentWords, 3)));
  add(small(7, lowest * 16 + highest));
  add(small(order + 8, size * 256 + (first.grade + 1) * 16 + last.grade + 1));
  if (<i32>forced[start] == end - start) add(small(9, 0));
  if (contentWords < 2 || occurrence.flags & ABBREVIATED) return;
  add(small(order + 10, (contentWords > 4 ? 0 : phraseOf(phrase)) * 4 + min(contentWords, 3)));
  if (contentWords == 2) return;
  add(small(order + 11, phraseOf(phrase - first.stem)));
  add(small(order + 12, phraseOf(phrase - last.stem)));
}

/** The words that count for the occurrence that was placed last, and the place of each. */
export const placedWords = new StaticArray<i32>(32);
export const places = new StaticArray<i32>(32);

/** Lists an occurrence's own words and its neighbours in the sentence, and returns their number. */
export function placeWords(occurrence: Occurrence): i32 {
  const start = occurrence.start;
  const end = occurrence.end;
  const from = max(start - 1, occurrence.sentenceStart);
  const to = min(end + 1, occurrence.sentenceEnd);
  for (let token = from; token < to; token++) {
    placedWords[token - from] = words[token];
    places[token - from] = select(BEFORE, select(AFTER, INNER, token == end), token < start);
  }
  places[start - from] = headFirst ? HEAD : FAR_END;
  places[end - 1 - from] = select(ALONE, headFirst ? FAR_END : HEAD, end - start == 1);
  return to - from;
}
