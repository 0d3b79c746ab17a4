import { isObject, objectsIn, textIn, type JsonObject } from '../input/json.js';
import { fromBioc, type BiocPassage } from './bioc.js';
import { entryAt, type Entry, type FormatOptions } from './format.js';
import { fromJsonRecord } from './json-record.js';

/** Under these names, services wrap their list of records. */
const LISTS = ['documents', 'records', 'articles', 'abstracts', 'papers', 'items', 'results', 'data', 'PubTator3'];

/** The records of a value that is a list of them or of collections, or that is one collection. */
function recordsIn(value: unknown): unknown[] | undefined {
  if (!Array.isArray(value)) return listIn(value);
  return value.flatMap((item: unknown) => listIn(item) ?? [typeof item === 'string' ? { text: item } : item]);
}

/** The list that a collection wraps. A record of its own wraps none. */
function listIn(value: unknown): unknown[] | undefined {
  if (!isObject(value) || 'text' in value || 'abstract' in value || 'sentences' in value) return undefined;
  return LISTS.map((name) => value[name]).find(
    (list): list is unknown[] => Array.isArray(list) && list.every(isObject),
  );
}

function isBioc(record: unknown): record is JsonObject {
  return isObject(record) && Array.isArray(record.passages);
}

/** The entries for a value that is one record or a list of them, in bioterm's JSON or in BioC. */
export function* jsonEntries(value: unknown, place: string | undefined, options: FormatOptions): Generator<Entry> {
  const list = recordsIn(value);
  if (!list) return yield entryOf(value, place ?? 'record 1', options);
  for (const [i, record] of list.entries())
    yield entryOf(record, `${place ? `${place}, ` : ''}record ${i + 1}`, options);
}

function entryOf(record: unknown, place: string, options: FormatOptions): Entry {
  return entryAt(place, () =>
    isBioc(record)
      ? fromBioc(textIn(record.id), objectsIn(record.passages).map(passageOf), options)
      : fromJsonRecord(record),
  );
}

function infonsOf({ infons }: JsonObject): BiocPassage['infons'] {
  return isObject(infons) ? Object.fromEntries(Object.entries(infons).map(([key, value]) => [key, textIn(value)])) : {};
}

function passageOf(passage: JsonObject): BiocPassage {
  const sentences = objectsIn(passage.sentences);
  const mentions = [passage, ...sentences]
    .flatMap(({ annotations }) => objectsIn(annotations))
    .map((annotation) => ({
      offset: Number(objectsIn(annotation.locations)[0]?.offset) - Number(passage.offset),
      text: textIn(annotation.text) ?? '',
      type: infonsOf(annotation).type ?? 'Entity',
    }));
  const text = textIn(passage.text) || sentences.map((sentence) => textIn(sentence.text)).join(' ');
  return { infons: infonsOf(passage), text, mentions };
}
