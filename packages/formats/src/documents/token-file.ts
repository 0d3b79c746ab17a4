import { BiotermError, type Entity, type Sentence, type Token } from '@bioterm/core';
import { isBlank, readBlocks, type Lines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import type { Draft, Entry } from './format.js';

/** A sentence with offsets into its own text. */
export interface TokenisedSentence {
  text: string;
  tokens: Token[];
  entities?: Entity[];
}

export interface TokenFormat {
  /** The document that a block of lines starts, if it starts one. */
  startsDocument(lines: string[]): Omit<Draft, 'text'> | undefined;
  sentenceOf(block: Lines): TokenisedSentence;
}

/** A file that marks no documents is cut into parts of about this many characters, so that it may be of any size. */
const UNMARKED_PART = 2 ** 20;

/** Reads a format that has one token a line and a blank line between sentences. */
export async function* readTokenFile(source: Source, format: TokenFormat): AsyncGenerator<Entry> {
  let open: { place: string; draft: Draft; isMarked: boolean } | undefined;
  for await (const block of readBlocks(source, (line, previous) => isBlank(previous) && !isBlank(line))) {
    const place = `line ${block.line}`;
    const fields = format.startsDocument(block.lines);
    if (!open || fields || (!open.isMarked && open.draft.text.length > UNMARKED_PART)) {
      if (open?.draft.text) yield open;
      open = { place, draft: { ...fields, text: '', sentences: [] }, isMarked: fields !== undefined };
    }
    try {
      append(open.draft, format.sentenceOf(block));
    } catch (thrown) {
      if (!(thrown instanceof BiotermError) || (block.last && block.lines.at(-1))) throw thrown;
      yield { place, fault: `a sentence is left out: ${thrown.message}` };
    }
  }
  if (open?.draft.text) yield open;
}

function append(draft: Draft, { text, tokens, entities }: TokenisedSentence): void {
  if (tokens.length === 0) return;
  if (draft.text) draft.text += ' ';
  const start = draft.text.length;
  draft.text += text;
  for (const span of [...tokens, ...(entities ?? [])]) {
    span.start += start;
    span.end += start;
  }
  const sentence: Sentence = { start, end: draft.text.length, tokens };
  draft.sentences?.push(sentence);
  if (entities) draft.entities ??= [];
  for (const entity of entities ?? []) draft.entities?.push(entity);
}
