import type { Span } from '@bioterm/core';
import { isObject, textIn, type JsonObject } from '../input/json.js';
import { doiOf, languageOf, pmidOf, yearOf } from './fields.js';
import { broken, type Draft } from './format.js';
import { partsOf, present, stringOf, stringsOf, withLowerCaseKeys } from './json-members.js';
import { entitiesOf, joinedSpans, spansIn, tokensOf } from './json-spans.js';

/** A record of bioterm's own JSON, in any of its shapes, or of CSL JSON. Its text is kept as it is. */
export function fromJsonRecord(value: unknown): Draft {
  if (!isObject(value)) throw broken('it is not a JSON object');
  const record = withLowerCaseKeys(value);
  const sections = partsOf(record, 'sections');
  const sentences = partsOf(record, 'sentences');
  const given = stringOf(record, 'text') || stringOf(record, 'abstract') || stringOf(record, 'abstracttext');
  const joined = given ? undefined : sections?.length ? sections : sentences;
  const text = given || (joined?.map((part) => stringOf(part, 'text') ?? '').join(' ') ?? '');
  const locate = (parts: JsonObject[]): Span[] => (parts === joined ? joinedSpans(parts) : spansIn(text, parts));

  return {
    id: stringOf(record, 'id'),
    title: stringOf(record, 'title'),
    text,
    year: yearOf(textIn(record.year ?? record.pubyear ?? record.date) ?? issuedYear(record.issued)),
    language: languageOf(stringOf(record, 'language')),
    publicationLanguage: languageOf(stringOf(record, 'publicationlanguage')),
    pmid: pmidOf(stringOf(record, 'pmid')),
    doi: doiOf(stringOf(record, 'doi')),
    journal: textIn(record.journal ?? record['container-title']),
    keywords: stringsOf(record.keywords),
    meshHeadings: stringsOf(record.meshheadings),
    otherAbstracts: partsOf(record, 'otherabstracts')?.map((other) => ({
      language: languageOf(stringOf(other, 'language')),
      text: stringOf(other, 'text') ?? '',
    })),
    sections:
      sections &&
      locate(sections).map((span, i) => ({
        ...present('heading', stringOf(sections[i], 'heading')),
        ...present('category', stringOf(sections[i], 'category')),
        ...present('label', stringOf(sections[i], 'label')),
        ...present('trailer', sections[i].trailer === true || undefined),
        ...span,
      })),
    sentences:
      sentences &&
      locate(sentences).map((span, i) => ({
        ...span,
        ...present('label', stringOf(sentences[i], 'label')),
        ...present('tokens', tokensOf(sentences[i], span)),
      })),
    entities: entitiesOf(record, text),
  };
}

/** CSL's date is `{ "date-parts": [[year, month]] }`. */
function issuedYear(issued: unknown): string | undefined {
  const parts = isObject(issued) ? issued['date-parts'] : undefined;
  return Array.isArray(parts) ? textIn(parts.flat()[0]) : undefined;
}
