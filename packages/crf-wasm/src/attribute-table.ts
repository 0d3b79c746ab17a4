import type { Kernel } from './kernel.js';

/** A bucket of assembly/table.ts has 64 bytes and eight slots. Half are left free. */
const BUCKET_BYTES = 64;
const PER_BUCKET = 4;
/** Hashes a call: few enough to stay in the cache, and for the engine to optimise the kernel early. */
const CHUNK = 16384;

/** Numbers attribute hashes from 1, in the order added. */
export class AttributeTable {
  size = 0;
  private buckets = 0;
  private table = 0;
  /** The address of the hashes in the order added. */
  private list = 0;
  private readonly chunk: number;

  constructor(
    private readonly kernel: Kernel,
    expected = 0,
  ) {
    this.chunk = kernel.heap.allocate(CHUNK * 4);
    this.resize(expected);
  }

  /** Returns the address of each hash's number, which is 0 for one that was never added. */
  find(hashes: Uint32Array): number {
    const numbers = this.kernel.heap.copy(Uint32Array, hashes);
    for (let at = 0; at < hashes.length; at += CHUNK) {
      const count = Math.min(CHUNK, hashes.length - at);
      this.kernel.run.numberAttributes(numbers + at * 4, count, this.table, this.buckets, 0, 0);
    }
    return numbers;
  }

  /** Adds the hashes that are new, and writes the number of each to `numbers`. */
  add(hashes: Uint32Array, numbers?: Uint32Array): void {
    const { heap, run } = this.kernel;
    for (let at = 0; at < hashes.length; at += CHUNK) {
      const part = hashes.subarray(at, at + CHUNK);
      if (this.size + part.length > this.buckets * PER_BUCKET) this.resize(2 * this.size + part.length);
      const chunk = heap.view(Uint32Array, this.chunk, part.length);
      chunk.set(part);
      this.size = run.numberAttributes(this.chunk, part.length, this.table, this.buckets, this.list, this.size);
      numbers?.set(chunk, at);
    }
  }

  /** A copy of the hashes, in the order added. */
  hashes(): Uint32Array {
    return this.kernel.heap.view(Uint32Array, this.list, this.size).slice();
  }

  private resize(capacity: number): void {
    const hashes = this.hashes();
    this.size = 0;
    this.buckets = Math.floor(capacity / PER_BUCKET) + 1;
    this.table = this.kernel.heap.allocate(this.buckets * BUCKET_BYTES);
    this.list = this.kernel.heap.allocate(this.buckets * PER_BUCKET * 4);
    this.add(hashes);
  }
}
