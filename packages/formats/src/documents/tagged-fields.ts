/** One record's values by tag, without the blank ones. A value that runs over several lines keeps its line breaks. */
export class Fields<Tag extends string> {
  private readonly values: (string[] | undefined)[];

  /** `slots` numbers the tags. */
  constructor(private readonly slots: ReadonlyMap<string, number>) {
    this.values = new Array<undefined>(slots.size);
  }

  add(slot: number, value: string): void {
    const values = this.values[slot];
    if (!values) this.values[slot] = value ? [value] : [];
    else if (value) values.push(value);
  }

  has(tag: Tag): boolean {
    return this.values[this.slots.get(tag) as number] !== undefined;
  }

  /** The values of the first of these tags that has any. */
  all(...tags: Tag[]): string[] {
    for (const tag of tags) {
      const values = this.values[this.slots.get(tag) as number];
      if (values?.length) return values;
    }
    return [];
  }

  first(...tags: Tag[]): string | undefined {
    return this.all(...tags)[0];
  }
}
