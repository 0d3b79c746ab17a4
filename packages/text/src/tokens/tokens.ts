/** A growing list of tokens, as parallel arrays. `words` holds their numbers in a dictionary. */
export class Tokens {
  starts: Uint32Array = new Uint32Array();
  ends: Uint32Array = new Uint32Array();
  words: Uint32Array = new Uint32Array();
  length = 0;

  /** Makes room for `count` more. */
  reserve(count: number): void {
    if (this.length + count <= this.words.length) return;
    const size = Math.max(2 * this.words.length, this.length + count);
    for (const column of ['starts', 'ends', 'words'] as const) {
      const longer = new Uint32Array(size);
      longer.set(this[column].subarray(0, this.length));
      this[column] = longer;
    }
  }

  /** There must be room. */
  push(start: number, end: number, word: number): void {
    this.starts[this.length] = start;
    this.ends[this.length] = end;
    this.words[this.length++] = word;
  }
}
