import { TAGS, type DocumentView, type SentenceView, type Tag } from '@bioterm/core';
import type { Code, SegmentWords } from './segment-words.js';

export class SegmentSentence implements SentenceView {
  private readonly first: number;
  private readonly end: number;
  private lastCode?: Code;
  private lastCodes?: Int32Array;

  constructor(
    private readonly shared: SegmentWords,
    /** The title or the text that the sentence's offsets index. */
    private readonly source: string,
    /** Its number in the segment. */
    readonly number: number,
    readonly index: number,
    readonly document: DocumentView,
  ) {
    this.first = shared.segment.tokenBounds[number];
    this.end = shared.segment.tokenBounds[number + 1];
  }

  get text(): string {
    const { tokenStarts, tokenEnds } = this.shared.segment;
    return this.first < this.end ? this.source.slice(tokenStarts[this.first], tokenEnds[this.end - 1]) : '';
  }

  get words(): string[] {
    const { forms, words } = this.shared.segment;
    return Array.from(words.subarray(this.first, this.end), (word) => forms[word]);
  }

  get tags(): Tag[] {
    const { tags = missing('tags') } = this.shared.segment;
    return Array.from(tags.subarray(this.first, this.end), (tag) => TAGS[tag]);
  }

  get entities(): { text: string; type: string }[] {
    const { starts, spans, types } = this.shared.segment.entities ?? missing('entities');
    const found = [];
    for (let run = firstFrom(starts, this.first); starts[run] < this.end; run++) {
      found.push({ text: this.source.slice(spans.starts[run], spans.ends[run]), type: types[run] });
    }
    return found;
  }

  codes(code: Code): Int32Array {
    if (code !== this.lastCode) this.lastCodes = this.shared.codes(code).subarray(this.first, this.end);
    this.lastCode = code;
    return this.lastCodes as Int32Array;
  }
}

function missing(stage: string): never {
  throw new Error(`It reads ${stage}, so it must list them: needs: ['${stage}'].`);
}

/** The first place in ascending `values` that holds `least` or more. */
function firstFrom(values: Uint32Array, least: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
