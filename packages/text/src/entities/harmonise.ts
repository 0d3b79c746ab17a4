import type { Span } from '@bioterm/core';
import type { Mention } from './entity-labels.js';
import type { Pieces } from './pieces.js';

/** Longer names are not looked for elsewhere. In pieces. */
const LONGEST_REPEATED = 12;
const NO_TYPE = '';
const NO_LENGTHS: readonly number[] = [];

/** In pieces. */
export interface Definition {
  short: Span;
  long: Span;
}

/** For each piece of a document, counted from its first, the mention that covers it. */
type Cover = (Mention | undefined)[];

/**
 * Makes one document's mentions agree. A name has one type wherever it stands, and a short form has the type of its
 * long form, or none if that is no entity. `bounds` are those of the document's sentences.
 */
export function harmonise(
  found: readonly Mention[],
  definitions: readonly Definition[],
  bounds: Uint32Array,
  pieces: Pieces,
): Mention[] {
  const [origin] = bounds;
  const cover: Cover = new Array<undefined>(bounds[bounds.length - 1] - origin).fill(undefined);
  const names = new Names(pieces);
  for (const mention of found) {
    cover.fill(mention, mention.start - origin, mention.end - origin);
    names.vote(mention, mention.type, 1);
  }
  for (const { short, long } of definitions) {
    const within = cover.slice(long.start - origin, long.end - origin);
    const head = within.at(-1);
    if (head || !within.some(Boolean)) names.vote(short, head?.type ?? NO_TYPE, Infinity);
  }

  const mentions: Mention[] = [];
  for (let sentence = 1, start = origin; sentence < bounds.length; sentence++) {
    while (start < bounds[sentence]) {
      // A longer name replaces the mentions within it, but cuts none.
      let end = cover[start - origin]?.end ?? start;
      for (const length of names.lengthsFrom(start)) {
        const longer = start + length;
        const cuts = longer > bounds[sentence] || (cover[longer - 1 - origin]?.end ?? 0) > longer;
        if (longer > end && !cuts && names.typeOf(start, longer)) end = longer;
      }
      const type = end > start && names.typeOf(start, end);
      if (type) mentions.push({ start, end, type });
      start = Math.max(end, start + 1);
    }
  }
  return mentions;
}

/** The types given to each name in a document. */
class Names {
  private readonly votes = new Map<string, Map<string, number>>();
  private readonly lengthsByFirstWord = new Map<number, number[]>();

  constructor(private readonly pieces: Pieces) {}

  vote({ start, end }: Span, type: string, weight: number): void {
    const key = this.keyOf(start, end);
    const types = this.votes.get(key) ?? new Map<string, number>();
    this.votes.set(key, types.set(type, (types.get(type) ?? 0) + weight));

    const { words, forms } = this.pieces;
    const length = end - start;
    const distinctive = length > 1 || forms[words[start]].length > 1;
    const lengths = this.lengthsFrom(start);
    if (distinctive && length <= LONGEST_REPEATED && !lengths.includes(length)) {
      this.lengthsByFirstWord.set(words[start], [...lengths, length]);
    }
  }

  /** The lengths of the names that begin with this piece's word. */
  lengthsFrom(piece: number): readonly number[] {
    return this.lengthsByFirstWord.get(this.pieces.words[piece]) ?? NO_LENGTHS;
  }

  typeOf(start: number, end: number): string {
    const types = this.votes.get(this.keyOf(start, end));
    return types ? [...types].reduce((a, b) => (b[1] > a[1] ? b : a))[0] : NO_TYPE;
  }

  private keyOf(start: number, end: number): string {
    return this.pieces.words.subarray(start, end).join();
  }
}
