import type { Segment } from '@bioterm/core';

export type Code = (word: string) => number;

const MOST_CODES = 32;

/** What the sentences of one segment share. */
export class SegmentWords {
  private readonly known = new Map<Code, Int32Array>();

  constructor(readonly segment: Segment) {}

  /** Per token of the segment. */
  codes(code: Code): Int32Array {
    let codes = this.known.get(code);
    if (codes) return codes;
    const { forms, words } = this.segment;
    const ofForms = new Int32Array(forms.length);
    for (let form = 0; form < forms.length; form++) ofForms[form] = code(forms[form]);
    codes = new Int32Array(words.length);
    for (let token = 0; token < words.length; token++) codes[token] = ofForms[words[token]];
    // A feature that passes a new function each time must not fill the memory.
    if (this.known.size >= MOST_CODES) this.known.clear();
    this.known.set(code, codes);
    return codes;
  }
}
