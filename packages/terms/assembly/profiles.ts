import { mix } from '../../text/assembly/hash';
import { weightOf } from './tables';

// The places that a word can have in a term, or beside it. A word inside has its traits once for its place and once for
// `ANYWHERE`; a word beside it has only its identity, which is its first trait.
export const ALONE = 0;
export const HEAD = 1;
export const INNER = 2;
export const FAR_END = 3;
export const BEFORE = 4;
export const AFTER = 5;
const ANYWHERE = 6;

/** A `WordProfile` of src/termhood/word-profile.ts, with its traits weighed. */
@unmanaged
export class Profile {
  /** What the word adds to a logit in each place. */
  alone: f32;
  head: f32;
  inner: f32;
  farEnd: f32;
  before: f32;
  after: f32;
  stem: i32;
  grade: i32;
  zipf: f32;
  usualZipf: f32;

  weightIn(place: i32): f32 {
    return load<f32>(changetype<usize>(this) + (place << 2));
  }
}

/** One for each entry of the dictionary. */
export let profiles: StaticArray<i32> = [];

export function profileOf(word: i32): Profile {
  return changetype<Profile>(changetype<usize>(profiles) + word * offsetof<Profile>());
}

/** Those of the word in hand. */
export const wordTraits = new StaticArray<i32>(32);
export const wordAttributes = new StaticArray<i32>(2 * wordTraits.length);
export const wordProfile = new StaticArray<i32>(<i32>offsetof<Profile>() / 4);

/** Lists the attributes of the word in hand in one place, and returns their number. */
export function describeWord(traitCount: i32, place: i32): i32 {
  wordAttributes[0] = mix(wordTraits[0], place);
  if (place >= BEFORE) return 1;
  for (let at = 0; at < traitCount; at++) {
    wordAttributes[2 * at] = mix(wordTraits[at], place);
    wordAttributes[2 * at + 1] = mix(wordTraits[at], ANYWHERE);
  }
  return 2 * traitCount;
}

/** Fills `wordProfile`. Its weights are the sums over what `describeWord` lists. */
export function profileWord(traitCount: i32, stem: i32, grade: i32, zipf: f32, usualZipf: f32): void {
  let inside = f32x4.splat(0);
  for (let at = 0; at < traitCount; at++) inside = f32x4.add(inside, weightsInside(wordTraits[at]));
  const profile = changetype<Profile>(wordProfile);
  v128.store(changetype<usize>(profile), inside);
  profile.before = weightOf(mix(wordTraits[0], BEFORE));
  profile.after = weightOf(mix(wordTraits[0], AFTER));
  profile.stem = stem;
  profile.grade = grade;
  profile.zipf = zipf;
  profile.usualZipf = usualZipf;
}

/** Most traits are shared, so a direct-mapped cache holds their weights. */
@unmanaged
class Cached {
  weights: v128;
  trait: i32;
}

const CACHE_SLOTS = 1 << 13;
const SLOT_BYTES = 32;
const cache = memory.data(CACHE_SLOTS * SLOT_BYTES, 16);

function weightsInside(trait: i32): v128 {
  const cached = changetype<Cached>(cache + (trait & (CACHE_SLOTS - 1)) * SLOT_BYTES);
  if (cached.trait != trait) {
    cached.trait = trait;
    const byPlace = f32x4(
      weightOf(mix(trait, ALONE)),
      weightOf(mix(trait, HEAD)),
      weightOf(mix(trait, INNER)),
      weightOf(mix(trait, FAR_END)),
    );
    cached.weights = f32x4.add(byPlace, f32x4.splat(weightOf(mix(trait, ANYWHERE))));
  }
  return cached.weights;
}
