import type { Document } from '@bioterm/core';
import { identityHints } from './identity.js';

const HINTS = 3;

/** Finds the few records among millions that may be duplicates, at 24 bytes a record and without keeping any. */
export class HintIndex {
  /** Record r's PMID and hashed hints at [r * HINTS, (r + 1) * HINTS); 0 where it lacks one. */
  private readonly hashes: number[] = [];

  add(document: Document): void {
    this.hashes.push(Number(document.pmid ?? 0));
    for (const hint of identityHints(document)) this.hashes.push(hint ? hash(hint) : 0);
  }

  /** 0 for a record without one. */
  pmidOf(record: number): number {
    return this.hashes[record * HINTS];
  }

  /** The sets of two or more records that are linked by common hints, each in ascending order. */
  clusters(): Iterable<number[]> {
    const sorted = new Float64Array(this.hashes).sort();
    const firstHolder = new Map<number, number>();
    for (let i = sorted.lastIndexOf(0) + 2; i < sorted.length; i++)
      if (sorted[i] === sorted[i - 1]) firstHolder.set(sorted[i], -1);
    if (firstHolder.size === 0) return [];

    // Union-find, with the lowest record of a set as its root.
    const parent = new Uint32Array(this.hashes.length / HINTS).map((_, record) => record);
    const rootOf = (record: number): number => {
      while (parent[record] !== record) record = parent[record] = parent[parent[record]];
      return record;
    };
    this.hashes.forEach((value, i) => {
      const first = value === 0 ? undefined : firstHolder.get(value);
      if (first === undefined) return;
      const record = Math.floor(i / HINTS);
      if (first < 0) return void firstHolder.set(value, record);
      const [a, b] = [rootOf(first), rootOf(record)];
      parent[Math.max(a, b)] = Math.min(a, b);
    });

    const clusters = new Map<number, number[]>();
    for (let record = 0; record < parent.length; record++) {
      const root = rootOf(record);
      if (root === record) continue;
      if (!clusters.has(root)) clusters.set(root, [root]);
      clusters.get(root)?.push(record);
    }
    return clusters.values();
  }
}

/** For each ASCII code, that of the letter or digit in lower case, or 0. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) =>
  /[a-z\d]/i.test(String.fromCharCode(code)) ? code | 32 : 0,
);

/** Two multiplicative hashes side by side, 52 bits in all, blind to ASCII's case and punctuation. A collision only costs a comparison. */
function hash(text: string): number {
  let low = 1;
  let high = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const folded = code < 128 ? FOLDED[code] : code;
    if (folded === 0) continue;
    low = Math.imul(low ^ folded, 0x01000193);
    high = Math.imul(high + folded, 0x9e3779b1);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}
