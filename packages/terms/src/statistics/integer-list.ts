/** A growing list of unsigned 32-bit integers. */
export class IntegerList {
  items = new Uint32Array(64);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length++] = item;
  }

  /** Makes room for `count` more, so that a hot loop can write to `items` itself. */
  reserve(count: number): void {
    if (this.length + count <= this.items.length) return;
    const items = new Uint32Array(2 * (this.length + count));
    items.set(this.items);
    this.items = items;
  }

  toArray(): Uint32Array {
    return this.items.slice(0, this.length);
  }
}
