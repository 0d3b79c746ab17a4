import DataLoader from 'dataloader';

/** One request's context. It turns a field's calls for all the items of a list into one call to a thread. */
export class Batcher {
  private readonly loaders = new Map<unknown, Map<string, DataLoader<unknown, unknown>>>();

  /** Items that name the same list and the same question are answered together. */
  load<Item, Answer>(
    list: unknown,
    question: unknown[],
    item: Item,
    answerAll: (items: readonly Item[]) => Promise<Answer[]>,
  ): Promise<Answer> {
    const loaders = this.loaders.get(list) ?? new Map<string, DataLoader<unknown, unknown>>();
    const key = JSON.stringify(question);
    const loader = (loaders.get(key) as DataLoader<Item, Answer> | undefined) ?? new DataLoader(answerAll);
    this.loaders.set(list, loaders.set(key, loader));
    return loader.load(item);
  }
}
