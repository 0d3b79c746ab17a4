import {
  ABBREVIATED,
  BEFORE_BRACKET,
  BRACKET,
  CLOSES_PHRASE,
  OPENS_PHRASE,
  ROW,
  WHOLE_PHRASE,
} from '../src/candidates/codes';
import { kinds } from './match-spans';
import { flags, headFirst, matching, Occurrence, occurrenceBounds, traits, words } from './segment';

/** A bit for each matching tag that a noun phrase may hold, that may head it, and that an adjective has. */
export let phraseTags: i32;
export let headTags: i32;
export let adjectiveTags: i32;

/** Per entry of the dictionary: its fingerprint row, the words that it counts for, and 1 for a short form. */
export let rows: StaticArray<i32> = [];
export let entryWordCounts: StaticArray<u8> = [];
export let abbreviates: StaticArray<u8> = [];

/** Per occurrence, as in a `CandidateSegment`. */
export let fingerprints: StaticArray<i32> = [];
export let wordCounts: StaticArray<u8> = [];

export function recordOccurrences(count: i32): void {
  fingerprints = new StaticArray<i32>(2 * count);
  wordCounts = new StaticArray<u8>(count);
  flags = new StaticArray<u8>(count);
  const occurrence = new Occurrence();
  for (let sentence = 0; sentence < traits.length; sentence++) {
    occurrence.enter(sentence);
    for (let at = occurrenceBounds[sentence]; at < occurrenceBounds[sentence + 1]; at++) {
      occurrence.moveTo(at);
      record(occurrence, at);
    }
  }
}

/** The fingerprint is that of `Fingerprint.ofSpan`. */
function record(occurrence: Occurrence, at: i32): void {
  const start = occurrence.start;
  let high = 0;
  let low = 0;
  let wordCount = 0;
  let isAbbreviated = 0;
  for (let token = start, end = occurrence.end; token < end; token++) {
    const word = words[token];
    high = high * rows[word * ROW + 2] + rows[word * ROW];
    low = low * rows[word * ROW + 3] + rows[word * ROW + 1];
    wordCount += entryWordCounts[word];
    isAbbreviated |= abbreviates[word];
  }
  fingerprints[2 * at] = high ^ select(rows[words[start] * ROW + 4], 0, occurrence.end - start == 1);
  fingerprints[2 * at + 1] = low;
  wordCounts[at] = <u8>min(wordCount, 255);
  flags[at] = <u8>(placeInPhrase(occurrence) | (isAbbreviated * ABBREVIATED));
}

/** 1 if the token is in the sentence and has one of these tags. */
function hasTag(occurrence: Occurrence, token: i32, tags: i32): i32 {
  return token >= occurrence.sentenceStart && token < occurrence.sentenceEnd ? (tags >> matching[token]) & 1 : 0;
}

function placeInPhrase(occurrence: Occurrence): i32 {
  const end = occurrence.end;
  const opens = 1 - hasTag(occurrence, occurrence.start - 1, phraseTags);
  // An English adjective after a noun belongs to its phrase only if the phrase goes on.
  const isPredicate =
    i32(!headFirst) & hasTag(occurrence, end, adjectiveTags) & (1 - hasTag(occurrence, end + 1, phraseTags));
  const closes = isPredicate | (1 - hasTag(occurrence, end, phraseTags));
  const isWhole = opens & closes & hasTag(occurrence, headFirst ? occurrence.start : end - 1, headTags);
  const isBeforeBracket = i32(end < occurrence.sentenceEnd && kinds[words[end]] == BRACKET);
  return opens * OPENS_PHRASE + closes * CLOSES_PHRASE + isWhole * WHOLE_PHRASE + isBeforeBracket * BEFORE_BRACKET;
}
