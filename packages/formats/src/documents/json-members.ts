import { isObject, textIn, type JsonObject } from '../input/json.js';
import { broken } from './format.js';

export function withLowerCaseKeys(record: JsonObject): JsonObject {
  if (!Object.keys(record).some((key) => key !== key.toLowerCase())) return record;
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key.toLowerCase(), value]));
}

export function present<Key extends string, Value>(
  key: Key,
  value: Value | undefined,
): { [_ in Key]?: Value } | undefined {
  return value === undefined ? undefined : ({ [key]: value } as Record<Key, Value>);
}

export function stringOf(record: JsonObject, key: string): string | undefined {
  const value = record[key];
  if (value === undefined || value === null) return undefined;
  const text = textIn(value);
  if (text === undefined) throw broken(`"${key}" is not a string`);
  return text;
}

export function stringsOf(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : undefined;
}

export function partsOf(record: JsonObject, key: string): JsonObject[] | undefined {
  const value = record[key];
  if (value === undefined || value === null) return undefined;
  if (!Array.isArray(value)) throw broken(`"${key}" is not a list`);
  return value.map((part: unknown) => {
    if (typeof part === 'string') return { text: part };
    if (isObject(part)) return withLowerCaseKeys(part);
    throw broken(`"${key}" holds something other than objects`);
  });
}
