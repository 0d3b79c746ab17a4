import type { WordList } from '@bioterm/core';
import { remember, WordTable } from '@bioterm/text/words';
import { Row } from '../keys/fingerprint.js';
import { keyingOf, type Key } from '../keys/key-of.js';
import type { Language } from '../languages/language.js';
import { ROW } from './codes.js';
import { natureOf, type Nature } from './nature.js';

/** All that depends on a written word alone. */
export interface Word {
  key: Key;
  nature: Nature;
}

/** A word is asked for again within its batch, or as part of a compound. After that its row in the table serves. */
const RECENT_WORDS = 30_000;

/** Describes the words of a language under a preset. */
export class Describer {
  private static readonly all = new Map<string, Describer>();
  private readonly table = new WordTable(ROW + 1);
  readonly describe: (text: string) => Word;

  private constructor(language: Language, preset?: 'paper') {
    const keying = keyingOf(language, preset);
    this.describe = remember((text) => {
      const key = keying(text);
      return { key, nature: natureOf(text, key, language) };
    }, RECENT_WORDS);
  }

  static of(language: Language, preset?: 'paper'): Describer {
    const name = `${language.code} ${preset}`;
    const describer = Describer.all.get(name) ?? new Describer(language, preset);
    Describer.all.set(name, describer);
    return describer;
  }

  /** Per word: its fingerprint row, and the number of its nature. */
  rowsOf(list: WordList): { rows: Int32Array; natures: Uint16Array } {
    const both = this.table.rowsOf(list, (text, row) => {
      const { key, nature } = this.describe(text);
      new Row(key).put(row, 0);
      row[ROW] = nature.number;
    });
    const rows = new Int32Array(list.forms.length * ROW);
    const natures = new Uint16Array(list.forms.length);
    split(both, rows, natures);
    return { rows, natures };
  }
}

function split(both: Int32Array, rows: Int32Array, natures: Uint16Array): void {
  for (let word = 0, from = 0, to = 0; word < natures.length; word++) {
    for (let cell = 0; cell < ROW; cell++) rows[to++] = both[from++];
    natures[word] = both[from++];
  }
}
