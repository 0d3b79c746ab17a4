// MurmurHash3 (x86, 32 bits, seed 0). Model files depend on it, so it never changes.

function scramble(word: number): number {
  const product = Math.imul(word, 0xcc9e2d51);
  return Math.imul((product << 15) | (product >>> 17), 0x1b873593);
}

function absorb(hash: number, word: number): number {
  const mixed = hash ^ scramble(word);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + (0xe6546b64 | 0)) | 0;
}

function finish(hash: number, bytes: number): number {
  hash ^= bytes;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The unsigned 32-bit hash under which a model knows an attribute: MurmurHash3 of its UTF-16LE bytes. */
export function hashAttribute(text: string): number {
  const { length } = text;
  let hash = 0;
  for (let at = 1; at < length; at += 2) hash = absorb(hash, text.charCodeAt(at - 1) | (text.charCodeAt(at) << 16));
  if (length & 1) hash ^= scramble(text.charCodeAt(length - 1));
  return finish(hash, length * 2);
}

export function hashWords(words: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = absorb(hash, words[at]);
  return finish(hash, words.byteLength);
}
