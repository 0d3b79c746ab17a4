import { EVIDENCE_UNIT, ZIPF_UNIT } from '../src/candidates/codes';
import { attributes, describe, placedWords, places, placeWords } from './attributes';
import { profileOf } from './profiles';
import { flags, Occurrence, occurrenceBounds, traits, words } from './segment';
import { weightOf } from './tables';

/** As much as 16 bits of evidence hold. */
const HIGHEST_LOGIT = 100.0;
/** A phrase is taken to be as frequent as its rarest word, less this much of the Zipf scale for each further word. */
const FURTHER_WORD = 0.75;

/** For each short form: its entry, the number of entries in its long form, and those. */
export let longForms: StaticArray<i32> = [];

/** Per occurrence: see `Judgement` in src/candidates/candidate-segment.ts. */
export let evidence: StaticArray<i16> = [];
export let commonness: StaticArray<u8> = [];
export let usualness: StaticArray<u8> = [];

const occurrence = new Occurrence();

export function judgeOccurrences(): void {
  // An abbreviation is as frequent as its long form.
  for (let at = 0; at < longForms.length; at += 2 + longForms[at + 1]) {
    const profile = profileOf(longForms[at]);
    const end = at + 2 + longForms[at + 1];
    profile.zipf = <f32>meanZipf(longForms, at + 2, end);
    profile.usualZipf = <f32>zipfOfPhrase(longForms, at + 2, end);
  }

  evidence = new StaticArray<i16>(flags.length);
  commonness = new StaticArray<u8>(flags.length);
  usualness = new StaticArray<u8>(flags.length);
  for (let sentence = 0; sentence < traits.length; sentence++) {
    occurrence.enter(sentence);
    for (let at = occurrenceBounds[sentence]; at < occurrenceBounds[sentence + 1]; at++) judge(at);
  }
}

function judge(at: i32): void {
  occurrence.moveTo(at);
  let logit = 0.0;
  for (let next = 0, count = describe(occurrence); next < count; next++) logit += weightOf(attributes[next]);
  for (let next = 0, count = placeWords(occurrence); next < count; next++)
    logit += profileOf(placedWords[next]).weightIn(places[next]);
  evidence[at] = <i16>floor(max(-HIGHEST_LOGIT, min(HIGHEST_LOGIT, logit)) / EVIDENCE_UNIT + 0.5);
  commonness[at] = <u8>(meanZipf(words, occurrence.start, occurrence.end) / ZIPF_UNIT + 0.5);
  usualness[at] = <u8>(zipfOfPhrase(words, occurrence.start, occurrence.end) / ZIPF_UNIT + 0.5);
}

function meanZipf(entries: StaticArray<i32>, start: i32, end: i32): f64 {
  let sum = 0.0;
  for (let at = start; at < end; at++) sum += profileOf(entries[at]).zipf;
  return sum / <f64>(end - start);
}

function zipfOfPhrase(entries: StaticArray<i32>, start: i32, end: i32): f64 {
  let lowest = f32x4.splat(9);
  for (let at = start; at < end; at++) lowest = f32x4.pmin(lowest, f32x4.splat(profileOf(entries[at]).usualZipf));
  return max(<f64>f32x4.extract_lane(lowest, 0) - FURTHER_WORD * <f64>(end - start - 1), 0.0);
}

/** For training: one occurrence's `attributes`, as `judge` weighs them. Returns their number. */
export function describeAt(sentence: i32, at: i32): i32 {
  occurrence.enter(sentence);
  occurrence.moveTo(at);
  return describe(occurrence);
}

/** The same occurrence's `placedWords`. */
export function placeDescribed(): i32 {
  return placeWords(occurrence);
}
