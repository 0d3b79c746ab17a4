import type { Document } from '@bioterm/core';
import { trainEntities, type EntityOptions, type EntitySource } from '@bioterm/text';
import { readRecords } from '../../data.js';

export const ENTITY_TYPES = ['Chemical', 'Disease', 'Gene'];

/** The corpora that add to BioRED, whose conventions the model follows. */
const SOURCES: (EntitySource & { files: string[] })[] = [
  { name: 'bc5cdr', files: ['bc5cdr-train', 'bc5cdr-dev'], weight: 0.5, unmarked: ['Gene'] },
  {
    name: 'ncbi-disease',
    files: ['ncbi-disease-train', 'ncbi-disease-dev'],
    weight: 0.5,
    unmarked: ['Chemical', 'Gene'],
  },
  { name: 'nlm-gene', files: ['nlm-gene-train'], weight: 0.5, unmarked: ['Chemical', 'Disease'] },
];

/** One of the entity corpora as raw text, with offsets in UTF-16 and only the types that may be ours. */
export function readEntityCorpus(data: string, name: string): Document[] {
  return readRecords<Required<Document>>(data, `tagging/ner/${name}.jsonl.gz`).map(({ id, text, entities }) => {
    const characters = [...text];
    const offset = (codePoints: number): number =>
      characters.length === text.length ? codePoints : characters.slice(0, codePoints).join('').length;
    // NLM-Gene's families are sometimes genes in BioRED, so they stay as an unknown type.
    const kept = entities.filter(({ type }) => ENTITY_TYPES.includes(type) || type === 'FamilyName');
    return {
      id,
      text,
      entities: kept.map(({ start, end, type }) => ({ start: offset(start), end: offset(end), type })),
    };
  });
}

/** The corpora share abstracts. None of those on which the model is chosen or tested may come in through another. */
export const heldOut = (data: string): Set<string> =>
  new Set(['dev', 'test'].flatMap((split) => readEntityCorpus(data, `biored-${split}`).map(({ id }) => id)));

export function entityTagger(data: string, options: EntityOptions = {}): Promise<Uint8Array> {
  const documents = readEntityCorpus(data, 'biored-train');
  const taken = new Set([...heldOut(data), ...documents.map(({ id }) => id)]);
  const sourceOf = new Map<Document, EntitySource>();
  for (const source of SOURCES) {
    for (const document of source.files.flatMap((file) => readEntityCorpus(data, file))) {
      if (!taken.has(document.id)) sourceOf.set(document, source);
      taken.add(document.id);
    }
  }
  return trainEntities([...documents, ...sourceOf.keys()], {
    language: 'en',
    types: ENTITY_TYPES,
    sourceOf: (document) => sourceOf.get(document),
    l2: 0.5,
    minCount: 2,
    prune: 0.03,
    ...options,
  });
}
