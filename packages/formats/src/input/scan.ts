import type { Undecoded } from './decode.js';
import { LIMITS, tooLarge } from './limits.js';

export interface Scanner<Item> {
  /** Yields the items that are whole in the buffer, and returns what is left of it. */
  take(buffer: Undecoded, isEnd: boolean): Generator<Item, Undecoded>;
  /** Names the item that is not whole yet. */
  pending(): string;
}

/**
 * Feeds a scanner, and yields the items of each buffer, which are to be taken before the next. What the scanner leaves is
 * offered again only when that has doubled, so a long item takes linear time.
 */
export async function* scan<Item>(
  pieces: AsyncIterable<Undecoded>,
  { take, pending }: Scanner<Item>,
): AsyncGenerator<Iterable<Item>> {
  let buffer = '';
  let enough = 0;
  function* items(isEnd: boolean): Generator<Item> {
    buffer = yield* take(buffer, isEnd);
    if (buffer.length > LIMITS.record) throw tooLarge(pending(), LIMITS.record);
    enough = Math.min(2 * buffer.length, LIMITS.record);
  }
  for await (const piece of pieces) if ((buffer += piece).length >= enough) yield items(false);
  yield items(true);
}

/** The items of a {@link scan}, for a reader whose work on each outweighs a step through an async generator. */
export async function* oneByOne<Item>(batches: AsyncIterable<Iterable<Item>>): AsyncGenerator<Item> {
  for await (const batch of batches) for (const item of batch) yield item;
}
