import { BiotermError, messageOf } from '@bioterm/core';
import { cutShort } from './cut-short.js';

/** Whether a text starts as JSON does, perhaps under a fence or a comment. Such a file is refused, and not read as prose. */
export function startsAsJson(head: string): boolean {
  return /^\s*((```|\/\/|# ).*\n)?(\{\s*["}]|\[\s*([{"]|\]\s*$))/.test(head);
}

/** A whole file's JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const message = messageOf(thrown);
    const position = Number(/position (\d+)/.exec(message)?.[1]);
    if (message.includes('end of JSON') || position >= text.trimEnd().length) throw cutShort('its JSON is left open');
    const line = position ? ` at line ${text.slice(0, position).split('\n').length}` : '';
    throw new BiotermError('INPUT', `its JSON is not valid${line} (${message.replace(/\s+/g, ' ')}). Export it again.`);
  }
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in a list, and none for anything else. */
export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** A string or number as text, and nothing for anything else. */
export function textIn(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
