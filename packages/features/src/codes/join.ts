/** One 32-bit code for two, in order. */
export function join(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ second, 0x01000193);
}
