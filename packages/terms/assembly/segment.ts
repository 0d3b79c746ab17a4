// The segment in hand, as `Found` in src/candidates/find-occurrences.ts describes it.

export let headFirst: bool;

/** Per sentence. */
export let tokenBounds: StaticArray<i32> = [];
export let occurrenceBounds: StaticArray<i32> = [];
export let traits: StaticArray<u8> = [];

/** Per token. */
export let words: StaticArray<i32> = [];
export let matching: StaticArray<u8> = [];
export let forced: StaticArray<u8> = [];

/** Per occurrence. */
export let starts: StaticArray<i32> = [];
export let lengths: StaticArray<u8> = [];
export let flags: StaticArray<u8> = [];

/** One candidate in its sentence. Its tokens and its sentence's have exclusive ends. */
export class Occurrence {
  start: i32;
  end: i32;
  sentenceStart: i32;
  sentenceEnd: i32;
  traits: i32;
  flags: i32;

  enter(sentence: i32): void {
    this.sentenceStart = tokenBounds[sentence];
    this.sentenceEnd = tokenBounds[sentence + 1];
    this.traits = traits[sentence];
  }

  /** To one of the sentence that was entered. */
  moveTo(occurrence: i32): void {
    this.start = this.sentenceStart + starts[occurrence];
    this.end = this.start + lengths[occurrence];
    this.flags = flags[occurrence];
  }
}
