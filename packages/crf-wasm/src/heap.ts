import { CrfError } from './crf-error.js';

const PAGE = 65536;
const CACHE_LINE = 64;
const LIMIT = 2 ** 32 - PAGE;

type Numbers = Uint8Array | Uint16Array | Uint32Array | Float32Array;
type View<Items> = new (buffer: ArrayBuffer, address: number, length: number) => Items;

/** A stack allocator over the kernel's memory. Allocating may detach earlier views, so keep addresses instead. */
export class Heap {
  /** The first page holds the kernel's constants. */
  private top = PAGE;
  private buffer: ArrayBuffer;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.buffer = memory.buffer;
  }

  /** Returns the address of memory that holds zeros, unless `borrow` has used it before. */
  allocate(bytes: number): number {
    const address = this.top;
    const end = address + Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    if (end > this.buffer.byteLength) this.grow(end);
    this.top = end;
    return address;
  }

  /** Returns the address of a copy, or 0 for no items. */
  copy<Items extends Numbers>(Type: View<Items>, items: Items | undefined): number {
    if (!items) return 0;
    const address = this.allocate(items.length * (Type as unknown as Items).BYTES_PER_ELEMENT);
    this.view(Type, address, items.length).set(items);
    return address;
  }

  view<Items>(Type: View<Items>, address: number, length: number): Items {
    return new Type(this.buffer, address, length);
  }

  /** Frees whatever `work` allocates. */
  borrow<Result>(work: () => Result): Result {
    const { top } = this;
    try {
      return work();
    } finally {
      this.top = top;
    }
  }

  private grow(end: number): void {
    // Pages cost nothing until they are written, and growing is slow, so take twice as many.
    const wanted = Math.max(end, Math.min(end * 2, LIMIT));
    try {
      this.memory.grow(Math.ceil((wanted - this.buffer.byteLength) / PAGE));
    } catch (cause) {
      throw new CrfError(
        'This needs more memory than WebAssembly has (4 GB at most): use smaller batches, fewer attributes or a higher minCount.',
        { cause },
      );
    }
    this.buffer = this.memory.buffer;
  }
}
