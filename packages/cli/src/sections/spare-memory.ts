import { setFlagsFromString } from 'node:v8';

/** Up to this many records, speed matters more: sparing costs about a seventh of it. */
const MANY_RECORDS = 30_000;

let isSparing = false;

/** Each batch outlives the young generation and then dies, and by default V8 lets such garbage quadruple the heap. */
export function spareMemory(records: number): void {
  if (isSparing || records <= MANY_RECORDS) return;
  isSparing = true;
  setFlagsFromString('--heap-growing-percent=15 --max-semi-space-size=6');
}
