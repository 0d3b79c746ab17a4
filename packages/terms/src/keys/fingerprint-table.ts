import { allocate } from '../memory/allocate.js';
import { Fingerprint } from './fingerprint.js';

/** How many look-ups wait for memory together. */
const BLOCK = 256;
const HIGHEST_LOAD = 0.7;

/** Numbers fingerprints from 0, in order of arrival. Open-addressed, since a Map stops at 16.7 million entries. */
export class FingerprintTable {
  /** Per entry: its two halves. */
  private halves = new Int32Array(2 * 64);
  /** Per slot: the high half, so that most probes read nothing else, and the entry's number plus one. */
  private slots = new Int32Array(2 * 64);
  private shift = 32 - 6;
  private count = 0;
  /** What `warm` read, kept so that the reads are not optimised away. */
  private readonly warmed = new Int32Array(BLOCK);

  get size(): number {
    return this.count;
  }

  at(entry: number): Fingerprint {
    return new Fingerprint(this.halves[2 * entry], this.halves[2 * entry + 1]);
  }

  /** The entry's number, or -1. */
  find(high: number, low: number): number {
    return this.slots[this.slotOf(high, low) + 1] - 1;
  }

  add(high: number, low: number): number {
    if (2 * this.count > HIGHEST_LOAD * this.slots.length) this.grow();
    const slot = this.slotOf(high, low);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    const entry = this.count++;
    this.halves[2 * entry] = high;
    this.halves[2 * entry + 1] = low;
    this.slots[slot] = high;
    this.slots[slot + 1] = entry + 1;
    return entry;
  }

  /** The entry of each of some fingerprints, given as pairs of halves. */
  addAll(pairs: Int32Array): Int32Array {
    const entries = new Int32Array(pairs.length / 2);
    for (let at = 0; at < entries.length; at++) {
      if (at % BLOCK === 0) this.warm(pairs, at);
      entries[at] = this.add(pairs[2 * at], pairs[2 * at + 1]);
    }
    return entries;
  }

  /** The same, but -1 for one that it lacks. */
  findAll(pairs: Int32Array): Int32Array {
    const entries = new Int32Array(pairs.length / 2);
    for (let at = 0; at < entries.length; at++) {
      if (at % BLOCK === 0) this.warm(pairs, at);
      entries[at] = this.find(pairs[2 * at], pairs[2 * at + 1]);
    }
    return entries;
  }

  /** Draws into the cache what the next look-ups will read. Without a branch between them, the misses overlap. */
  private warm(pairs: Int32Array, first: number): void {
    const { slots, halves, warmed, shift } = this;
    const count = Math.min(BLOCK, pairs.length / 2 - first);
    for (let at = 0; at < count; at++) warmed[at] = slots[(pairs[2 * (first + at)] >>> shift) * 2 + 1];
    for (let at = 0; at < count; at++) warmed[at] = halves[2 * warmed[at]];
  }

  private slotOf(high: number, low: number): number {
    const { slots, halves } = this;
    let slot = (high >>> this.shift) * 2;
    while (slots[slot + 1] !== 0 && (slots[slot] !== high || halves[2 * slots[slot + 1] - 1] !== low)) {
      slot = (slot + 2) & (slots.length - 1);
    }
    return slot;
  }

  /** Slots are in the order of the high halves, so this reads and writes memory in order. */
  private grow(): void {
    const old = this.slots;
    const halves = allocate(Int32Array, old.length * 2);
    halves.set(this.halves.subarray(0, 2 * this.count));
    const slots = (this.slots = allocate(Int32Array, old.length * 2));
    this.halves = halves;
    this.shift--;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] >>> this.shift) * 2;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
