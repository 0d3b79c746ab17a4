/** Numbers words in the order met. It outlives a batch, so that what is known of a word can be kept in flat arrays. */
export class Dictionary {
  /** Tells its numbers from those of any other dictionary, on any thread. */
  readonly name = Math.random();
  readonly forms: string[] = [];
  private readonly words = new Map<string, number>();

  intern(form: string): number {
    let word = this.words.get(form);
    if (word === undefined) this.words.set(form, (word = this.forms.push(form) - 1));
    return word;
  }

  formsOf(ids: ArrayLike<number>): string[] {
    const forms: string[] = [];
    for (let at = 0; at < ids.length; at++) forms.push(this.forms[ids[at]]);
    return forms;
  }
}
