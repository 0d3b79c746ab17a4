import { TAGS, type Entity, type Span, type Tag, type Token } from '@bioterm/core';
import { isObject, textIn, type JsonObject } from '../input/json.js';
import { broken } from './format.js';
import { partsOf, present, stringOf } from './json-members.js';

export function joinedSpans(parts: JsonObject[]): Span[] {
  let end = -1;
  return parts.map((part) => ({ start: end + 1, end: (end += 1 + (stringOf(part, 'text')?.length ?? 0)) }));
}

/** Parts in the order of the text, each given by its offsets or by its own text. */
export function spansIn(text: string, parts: JsonObject[]): Span[] {
  let from = 0;
  return parts.map((part) => {
    const own = part.start === undefined ? stringOf(part, 'text') : undefined;
    const start = own === undefined ? part.start : text.indexOf(own, from);
    if (own !== undefined && start === -1) throw broken('a sentence or section is not part of "text"');
    const span = checkedSpan(own === undefined ? part : { start, end: Number(start) + own.length }, from, text.length);
    from = span.end;
    return span;
  });
}

function isSpan({ start, end }: JsonObject, from: number, to: number): boolean {
  const areWhole = Number.isInteger(start) && Number.isInteger(end);
  return areWhole && from <= Number(start) && Number(start) <= Number(end) && Number(end) <= to;
}

function checkedSpan(part: JsonObject, from: number, to: number): Span {
  if (isSpan(part, from, to)) return { start: Number(part.start), end: Number(part.end) };
  throw broken('a span has offsets that are missing, out of order or outside the text');
}

export function tokensOf(sentence: JsonObject, bounds: Span): Token[] | undefined {
  const tokens = sentence.tokens;
  if (!Array.isArray(tokens) || !tokens.every(isObject)) return undefined;
  let from = bounds.start;
  return tokens.map((token) => {
    const span = checkedSpan(token, from, bounds.end);
    from = span.end;
    const parts = partsOf(token, 'parts')?.map((part) => ({ form: stringOf(part, 'form') ?? '', ...wordOf(part) }));
    return {
      ...span,
      ...wordOf(token),
      ...present('treebankTag', stringOf(token, 'treebankTag')),
      ...present('morphology', stringOf(token, 'morphology')),
      ...present('parts', parts),
    };
  });
}

function wordOf(word: JsonObject): Pick<Token, 'tag' | 'lemma'> {
  const tag = stringOf(word, 'tag') as Tag | undefined;
  if (tag && !TAGS.includes(tag)) throw broken(`"${tag}" is not a universal tag`);
  return { ...present('tag', tag), ...present('lemma', stringOf(word, 'lemma')) };
}

/** Other tools give this name to other things, so only what is a span of the text counts as an entity. */
export function entitiesOf({ entities }: JsonObject, text: string): Entity[] | undefined {
  if (!Array.isArray(entities)) return undefined;
  return entities
    .filter((entity: unknown) => isObject(entity) && isSpan(entity, 0, text.length))
    .map(({ start, end, type, label }) => ({ start, end, type: textIn(type ?? label) ?? 'Entity' }));
}
