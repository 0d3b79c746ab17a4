import type { Entity } from '@bioterm/core';
import type { Draft } from './format.js';
import { joinParts, type Part } from './abstract.js';

/** An annotated mention, at an offset into its passage. */
export interface Mention {
  offset: number;
  text: string;
  type: string;
}

export interface Passage extends Part {
  mentions: Mention[];
}

/** The text of an annotated corpus, which stays as it is, with those mentions that stand where they are said to. */
export function joinPassages(passages: readonly Passage[]): Pick<Draft, 'text' | 'sections' | 'entities'> {
  const joined = joinParts(passages);
  const entities: Entity[] = [];
  let from = 0;
  for (const passage of passages.filter(({ text }) => text !== '')) {
    for (const { offset, text, type } of passage.mentions) {
      const start = from + offset;
      if (offset >= 0 && text && joined.text.startsWith(text, start))
        entities.push({ start, end: start + text.length, type });
    }
    from += passage.text.length + 1;
  }
  return { ...joined, entities: entities.length > 0 ? entities.sort((a, b) => a.start - b.start) : undefined };
}

/** These formats call a document by its PMID, but people's own files number theirs from 1, and such numbers prove nothing. */
export function pmidIn(id: string | undefined): string | undefined {
  return id && /^[1-9]\d{4,8}$/.test(id) ? id : undefined;
}
