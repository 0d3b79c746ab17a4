/** Numbers by hash, and 0 for a hash that it lacks. Open addressing, at most half full. */
class Table {
  /** Per slot: a hash, then its number. */
  private slots: StaticArray<i32>;
  private shift: i32;

  constructor(size: i32) {
    const shift = clz(size | 1) - 1;
    this.slots = new StaticArray<i32>(2 << (32 - shift));
    this.shift = shift;
  }

  set(hash: i32, value: f32): void {
    const slot = this.slotOf(hash);
    store<i32>(slot, hash);
    store<f32>(slot, value, 4);
  }

  get(hash: i32): f32 {
    return load<f32>(this.slotOf(hash), 4);
  }

  private slotOf(hash: i32): usize {
    const slots = this.slots;
    let slot = ((hash * 0x9e3779b1) >>> this.shift) << 1;
    while (i32(slots[slot] != hash) & i32(slots[slot] != 0)) slot = (slot + 2) & (slots.length - 1);
    return changetype<usize>(slots) + (slot << 2);
  }
}

/** What the next table is made from. */
export let tableHashes: StaticArray<i32> = [];
export let tableValues: StaticArray<f32> = [];
export let tableIndices: StaticArray<u16> = [];

let weights = new Table(0);
let phrases = new Table(0);

/** Most attributes of occurrences are small numbers. In a plain array, those in use lie close together. */
const SMALL: u32 = 1 << 18;
export const smallWeights = new StaticArray<f32>(SMALL);

/** Takes two values for each attribute: its weights for a non-term and for a term. */
export function learnWeights(): void {
  weights = new Table(tableHashes.length);
  for (let entry = 0; entry < tableHashes.length; entry++) {
    const attribute = tableHashes[entry];
    const weight = tableValues[2 * entry + 1] - tableValues[2 * entry];
    if (<u32>attribute < SMALL) smallWeights[attribute] = weight;
    else weights.set(attribute, weight);
  }
}

/** Takes the arrays of a `HashedTable`. */
export function learnPhrases(): void {
  phrases = new Table(tableHashes.length);
  for (let entry = 0; entry < tableHashes.length; entry++)
    phrases.set(tableHashes[entry], tableValues[tableIndices[entry]]);
}

/** For a term, against a non-term. */
export function weightOf(attribute: i32): f32 {
  return <u32>attribute < SMALL ? smallWeights[attribute] : weights.get(attribute);
}

/** See `phrases` in src/termhood/knowledge.ts. */
export function phraseOf(hash: i32): i32 {
  return <i32>phrases.get(hash);
}
