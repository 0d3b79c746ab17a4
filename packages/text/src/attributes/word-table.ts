import type { WordList } from '@bioterm/core';

/** In place of an id, for a word that is in no dictionary. It is described each time. */
export const UNLISTED = 2 ** 30 - 1;

/** Fills in a word's row, which is all zeros. */
type Describe = (form: string, row: Int32Array) => void;

interface Kept {
  numbering: number;
  /** By id. */
  rows: Int32Array;
  described: Uint8Array;
}

/** Keeps some integers for each word from batch to batch, for as long as its language's dictionary lasts. */
export class WordTable {
  private readonly languages = new Map<string, Kept>();
  private readonly row: Int32Array;

  constructor(readonly width: number) {
    this.row = new Int32Array(width);
  }

  /** The row of each of a list's forms. Only those that are new are described. */
  rowsOf(list: WordList, describe: Describe): Int32Array {
    return this.fill(list.forms, list.formIds, this.withRoom(list), describe);
  }

  private fill(forms: readonly string[], ids: Uint32Array, kept: Kept, describe: Describe): Int32Array {
    const rows = new Int32Array(ids.length * this.width);
    const unknown = gather(kept, ids, this.width, rows);
    for (const word of unknown) copyRow(this.learn(forms[word], ids[word], kept, describe), 0, rows, word, this.width);
    return rows;
  }

  private learn(form: string, id: number, { rows, described }: Kept, describe: Describe): Int32Array {
    const { width, row } = this;
    for (let cell = 0; cell < width; cell++) row[cell] = 0;
    describe(form, row);
    if (id === UNLISTED) return row;
    copyRow(row, 0, rows, id, width);
    described[id] = 1;
    return row;
  }

  private withRoom({ language, numbering, formIds }: WordList): Kept {
    const held = this.languages.get(language);
    const kept = held?.numbering === numbering ? held : undefined;
    const words = countIds(formIds);
    if (kept && kept.described.length >= words) return kept;
    const larger = { numbering, rows: new Int32Array(2 * words * this.width), described: new Uint8Array(2 * words) };
    larger.rows.set(kept?.rows ?? []);
    larger.described.set(kept?.described ?? []);
    this.languages.set(language, larger);
    return larger;
  }
}

function countIds(ids: Uint32Array): number {
  let count = 0;
  for (let word = 0; word < ids.length; word++) if (ids[word] >= count && ids[word] !== UNLISTED) count = ids[word] + 1;
  return count;
}

/** Copies the rows that are kept, and lists the other words. */
function gather({ rows, described }: Kept, ids: Uint32Array, width: number, out: Int32Array): number[] {
  const others: number[] = [];
  for (let word = 0; word < ids.length; word++) {
    if (ids[word] !== UNLISTED && described[ids[word]]) copyRow(rows, ids[word] | 0, out, word, width);
    else others.push(word);
  }
  return others;
}

function copyRow(source: Int32Array, from: number, target: Int32Array, to: number, width: number): void {
  for (let cell = 0; cell < width; cell++) target[to * width + cell] = source[from * width + cell];
}
