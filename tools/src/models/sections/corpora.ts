import type { Document } from '@bioterm/core';
import { readExamples, type Example } from '@bioterm/sections';
import { readCorpus } from '../../data.js';

/** A labelled stretch of an abstract: a section or a sentence. */
export interface Part {
  text: string;
  label?: string;
  heading?: string;
  trailer?: boolean;
}

/** The share of the titles that training sees, so that a model does as well without one. */
const TITLES_KEPT = 0.6;

export const readSet = (data: string, name: string): Promise<Document[]> =>
  readCorpus(data, `sections/${name}.jsonl.gz`);

/** Gives a function that turns documents into examples of some weight. */
export function exampleReader(
  language: string,
  random: () => number,
): (documents: Document[], weight: number) => Promise<Example[]> {
  return async (documents, weight) => {
    const retitled = documents.map((one) => (random() < TITLES_KEPT ? one : { ...one, title: undefined }));
    return (await readExamples(retitled, { language })).map((example) => ({ ...example, weight }));
  };
}

export function partsOf({ text, sections, sentences }: Document): Part[] {
  return (sentences ?? sections ?? []).map(({ start, end, ...rest }) => ({ ...rest, text: text.slice(start, end) }));
}

/** A document like `model`, made of other parts. */
export function withParts(model: Document, parts: readonly Part[]): Document {
  let end = -1;
  const spans = parts.map(({ text, ...rest }) => ({ ...rest, start: end + 1, end: (end += text.length + 1) }));
  const text = parts.map((part) => part.text).join(' ');
  return { id: model.id, title: model.title, text, [model.sentences ? 'sentences' : 'sections']: spans };
}
