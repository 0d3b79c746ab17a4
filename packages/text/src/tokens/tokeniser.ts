import { Kernel } from '../kernel.js';
import type { Language } from '../languages/language.js';
import { Dictionary } from './dictionary.js';
import { splitChunk } from './split-chunk.js';
import { Tokens } from './tokens.js';

/** What assembly/tokeniser/index.ts exports. */
interface Functions {
  reserveUnits(length: number): void;
  scan(length: number, offset: number): number;
  addToken(length: number, word: number): void;
}

/** Cuts text into chunks at blanks, and chunks into tokens. The kernel asks for the tokens of each distinct chunk once. */
export class Tokeniser {
  readonly dictionary = new Dictionary();
  /** Those of the text that was scanned last. */
  readonly tokens = new Tokens();
  private readonly kernel = new Kernel<Functions>(new URL('../tokeniser.wasm', import.meta.url), {
    splitChunk: this.split.bind(this),
  });
  private units: Uint16Array = new Uint16Array();
  private bytes: Buffer = Buffer.alloc(0);

  constructor(readonly language: Language) {
    this.reserve(1);
  }

  scan(text: string, from: number, to: number): void {
    const passage = text.slice(from, to);
    if (passage.length > this.tokens.words.length) this.reserve(2 * passage.length);
    this.bytes.write(passage, 'utf16le');
    this.tokens.length = this.kernel.run.scan(passage.length, from);
  }

  private reserve(length: number): void {
    const { kernel, tokens } = this;
    kernel.give({}).run.reserveUnits(length);
    const units = (this.units = kernel.view('units', Uint16Array));
    this.bytes = Buffer.from(units.buffer, units.byteOffset, units.byteLength);
    tokens.starts = kernel.view('tokenStarts', Uint32Array);
    tokens.ends = kernel.view('tokenEnds', Uint32Array);
    tokens.words = kernel.view('tokenWords', Uint32Array);
  }

  private split(start: number, end: number): void {
    // Not a slice of the text, which would keep the whole document alive.
    const units: number[] = [];
    for (let position = start; position < end; position++) units.push(this.units[position]);
    for (const form of splitChunk(String.fromCharCode(...units), this.language))
      this.kernel.run.addToken(form.length, this.dictionary.intern(form));
  }
}
