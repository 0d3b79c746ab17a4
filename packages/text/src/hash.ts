// Trained models hold these hashes, so they can never change.

/** Folds one more integer into a hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return ((product ^ (product >>> 15)) + 0x7f4a7c15) | 0;
}

/** The hash of `text.slice(start, end)`, for bounds that may lie outside the text. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x2545f491;
  for (let index = Math.max(start, 0), limit = Math.min(end, text.length); index < limit; index++) {
    hash = mix(hash, text.charCodeAt(index));
  }
  return hash;
}
