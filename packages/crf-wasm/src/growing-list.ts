/** A typed array that doubles when it is full. */
export class GrowingList<Items extends Uint32Array | Float32Array> {
  length = 0;
  private items: Items;

  constructor(private readonly Type: new (length: number) => Items) {
    this.items = new Type(256);
  }

  push(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  /** The items so far, not copied. */
  view(): Items {
    return this.items.subarray(0, this.length) as Items;
  }

  private grow(): void {
    const items = new this.Type(this.length * 2);
    items.set(this.items);
    this.items = items;
  }
}
