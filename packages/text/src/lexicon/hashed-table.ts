import { sharedKernel } from '../text-kernel.js';

const HEADER_BYTES = 4;

/**
 * A read-only map from 32-bit hashes to a few thousand distinct JSON values. It holds no words.
 * File: the entry count, the sorted hashes, a 16-bit value index for each, then the values as JSON.
 */
export class HashedTable<Value> {
  /** Per entry, in ascending order of hash: its hash, and its index in `values`. */
  readonly hashes: Uint32Array;
  readonly indices: Uint16Array;
  readonly values: readonly Value[];
  /** For each value of a hash's top 16 bits, the first entry that has it or a higher one. */
  private readonly directory: Uint32Array;

  constructor(bytes: Uint8Array) {
    const { buffer } = new Uint8Array(bytes);
    const [count] = new Uint32Array(buffer, 0, 1);
    this.hashes = new Uint32Array(buffer, HEADER_BYTES, count);
    this.indices = new Uint16Array(buffer, HEADER_BYTES + 4 * count, count);
    this.values = JSON.parse(Buffer.from(buffer, HEADER_BYTES + 6 * count).toString()) as Value[];
    const kernel = sharedKernel().give({ hashes: this.hashes });
    kernel.run.indexHashes();
    this.directory = kernel.take('directory', Uint32Array);
  }

  get(hash: number): Value | undefined {
    const top = hash >>> 16;
    for (let entry = this.directory[top], end = this.directory[top + 1]; entry < end; entry++) {
      if ((this.hashes[entry] | 0) === (hash | 0)) return this.values[this.indices[entry]];
    }
    return undefined;
  }

  static encode<Value>(entries: Iterable<[hash: number, value: Value]>): Uint8Array {
    const texts = new Map(Array.from(entries, ([hash, value]) => [hash >>> 0, JSON.stringify(value)]));
    const values = new Map(Array.from(new Set(texts.values()), (text, index) => [text, index]));
    if (values.size > 0x10000) throw new RangeError('A hashed table holds at most 65,536 distinct values.');
    const hashes = Uint32Array.from(texts.keys()).sort();
    const indices = Uint16Array.from(hashes, (hash) => values.get(texts.get(hash) ?? '') ?? 0);
    const arrays = [Uint32Array.of(hashes.length), hashes, indices].map(({ buffer }) => new Uint8Array(buffer));
    return Buffer.concat([...arrays, Buffer.from(`[${[...values.keys()].join()}]`)]);
  }
}
