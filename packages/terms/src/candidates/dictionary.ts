import type { WordList } from '@bioterm/core';
import { concatenate, UNLISTED } from '@bioterm/text/words';
import { joinRows } from '../keys/fingerprint.js';
import { JOINER } from './codes.js';
import { NATURES, type Nature } from './nature.js';
import type { Describer } from './words.js';

/** Long forms may hold other short forms, and a chain of those could otherwise grow without bound. */
const LONGEST_EXPANSION = 100;

/** A dictionary as hot loops read it: each array has an item, or a row, for each entry. */
export interface Entries {
  /** The words that the entries stand for. */
  list: WordList;
  rows: Int32Array;
  natures: Uint16Array;
  kinds: Uint8Array;
  /** The words that each counts for. */
  wordCounts: Uint8Array;
  /** By entry: the entries of the long form that it abbreviates, all of which come before it. */
  longForms: ReadonlyMap<number, number[]>;
}

/** A segment's written words, and further entries for those that stand for something else in one place. */
export class Dictionary {
  readonly spellings: string[];
  private readonly rows: Int32Array;
  private readonly natures: Uint16Array;
  private readonly longForms = new Map<number, number[]>();
  /** By name, the further entries; and in their order, the word that each stands for. */
  private readonly added = new Map<string, number>();
  private readonly meanings: { form: string; id: number }[] = [];

  constructor(
    private readonly written: WordList,
    private readonly describer: Describer,
  ) {
    this.spellings = [...written.forms];
    ({ rows: this.rows, natures: this.natures } = describer.rowsOf(written));
  }

  get writtenCount(): number {
    return this.natures.length;
  }

  /** That of a written word. */
  natureOf(entry: number): Nature {
    return NATURES[this.natures[entry]];
  }

  /** The entry for a word whose capitals mean nothing. */
  shouted(entry: number): number {
    return this.add(String(entry), entry, { form: this.spellings[entry].toLowerCase(), id: UNLISTED });
  }

  /** The entry for a short form that stands for these entries. */
  abbreviation(entry: number, longForm: number[]): number {
    const meaning = { form: this.spellings[entry], id: this.written.formIds[entry] };
    const sense = this.add(`${entry} ${longForm.join()}`, entry, meaning);
    const parts: number[] = [];
    for (const part of longForm) parts.push(...(this.longForms.get(part) ?? [part]));
    this.longForms.set(sense, parts.slice(0, LONGEST_EXPANSION));
    return sense;
  }

  pack(): Entries {
    const { written, meanings, longForms } = this;
    const further = {
      ...{ language: written.language, numbering: written.numbering },
      forms: meanings.map(({ form }) => form),
      formIds: new Uint32Array(meanings.map(({ id }) => id)),
    };
    const list = {
      ...further,
      forms: written.forms.concat(further.forms),
      formIds: concatenate(written.formIds, further.formIds),
    };
    const described = this.describer.rowsOf(further);
    const rows = concatenate(this.rows, described.rows);
    const natures = concatenate(this.natures, described.natures);
    const kinds = kindsOf(natures);
    const wordCounts = kinds.map(countsAsWord);
    for (const [entry, longForm] of longForms) {
      joinRows(rows, longForm, entry);
      wordCounts[entry] = 0;
      for (const part of longForm) wordCounts[entry] += countsAsWord(kinds[part]);
    }
    return { list, rows, natures, kinds, wordCounts, longForms };
  }

  /** By entry. */
  spellLongForms(): Map<number, string> {
    const spelled = new Map<number, string>();
    for (const [entry, parts] of this.longForms) spelled.set(entry, spell(parts, this.spellings));
    return spelled;
  }

  private add(name: string, like: number, meaning: { form: string; id: number }): number {
    let entry = this.added.get(name);
    if (entry === undefined) {
      this.added.set(name, (entry = this.spellings.length));
      this.spellings.push(this.spellings[like]);
      this.meanings.push(meaning);
    }
    return entry;
  }
}

const countsAsWord = (kind: number): number => +(kind !== JOINER);
const inLowerCase = (text: string): string => text.toLowerCase();

/** A long form may have opened its sentence, so a lone capital at its start goes, unless a name owns it. */
function spell(parts: readonly number[], spellings: readonly string[]): string {
  let text = spellings[parts[0]];
  for (let at = 1; at < parts.length; at++) text += ` ${spellings[parts[at]]}`;
  return text
    .replace(/ (?=[,)'’])|(?<=\(|\b\p{L}['’]) |(?<=-)\s+/gu, '')
    .replace(/^\p{Lu}(?=\p{Ll}+(?:$|[ -]\p{Ll}))/u, inLowerCase);
}

function kindsOf(natures: Uint16Array): Uint8Array {
  const kinds = new Uint8Array(natures.length);
  for (let entry = 0; entry < kinds.length; entry++) kinds[entry] = NATURES[natures[entry]].kind;
  return kinds;
}
