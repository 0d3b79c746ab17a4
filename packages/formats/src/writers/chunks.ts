export type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

export type Writer<Results> = (results: Results) => AsyncIterable<Uint8Array>;

const CHUNK_BYTES = 2 ** 18;

/**
 * The text of each item between an opening and a closing, as UTF-8 in pieces large enough to be worth a write. Each text
 * is encoded alone: joined, one Greek letter would put them all on V8's slow path for two-byte strings.
 */
export async function* inChunks<Item>(
  items: Items<Item>,
  textOf: (item: Item, index: number) => string,
  { opening = '', closing = '' } = {},
): AsyncGenerator<Uint8Array> {
  let chunk = Buffer.alloc(0);
  let filled = 0;
  let index = 0;
  /** Gives the chunk so far, if the text might not fit in it. */
  const add = (text: string): Uint8Array | undefined => {
    let full: Uint8Array | undefined;
    if (filled + 3 * text.length > chunk.length) {
      if (filled > 0) full = chunk.subarray(0, filled);
      chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, 3 * text.length));
      filled = 0;
    }
    filled += chunk.write(text, filled);
    return full;
  };
  add(opening);
  let full: Uint8Array | undefined;
  if (Symbol.iterator in items) {
    for (const item of items) if ((full = add(textOf(item, index++)))) yield full;
  } else {
    for await (const item of items) if ((full = add(textOf(item, index++)))) yield full;
  }
  if ((full = add(closing))) yield full;
  yield chunk.subarray(0, filled);
}

export function jsonLines(items: Items<unknown>): AsyncIterable<Uint8Array> {
  return inChunks(items, (item) => `${JSON.stringify(item)}\n`);
}

export function jsonArray(items: Items<unknown>, opening = '', closing = ''): AsyncIterable<Uint8Array> {
  const element = (item: unknown, index: number): string => `${index > 0 ? ',' : ''}\n${JSON.stringify(item)}`;
  return inChunks(items, element, { opening: `${opening}[`, closing: `\n]${closing}\n` });
}
