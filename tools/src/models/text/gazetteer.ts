import type { Document, Entity } from '@bioterm/core';
import { analyseText, annotateSegment, type TrainedModel } from '@bioterm/text';
import { encodeGazetteer, nameKey } from '@bioterm/text/training';
import { readRecords, readRows } from '../../data.js';
import { ENTITY_TYPES, heldOut } from './entity-tagger.js';

const BATCH = 1000;
/** The class of a name that is listed, but as none of the entity types. */
const OTHER = ENTITY_TYPES.length + 1;

/** UMLS semantic types, in groups that bear on the entity types. */
const SEMANTIC_GROUPS = [
  'T019 T020 T037 T046 T047 T048 T184 T190 T191',
  'T028 T116 T126 T192 T129',
  'T103 T104 T109 T120 T121 T122 T123 T125 T127 T130 T131 T195 T196 T197 T200',
  'T033 T049',
];

/** Names from MeSH and the Disease Ontology, and from MedMentions. */
export async function buildGazetteer(data: string, firstTagger: TrainedModel): Promise<Uint8Array> {
  const vocabulary = await classifyMesh(data, firstTagger);
  for (const [, term] of readRows(data, 'terms/vocab/doid-en.tsv.gz').slice(1)) {
    if (term.length > 4) vocabulary.set(nameKey(term), ENTITY_TYPES.indexOf('Disease') + 1);
  }
  return encodeGazetteer([vocabulary, medMentions(data)]);
}

async function* entitiesOf(
  documents: readonly Document[],
  entityTagger: TrainedModel,
): AsyncGenerator<[Document, Entity[]]> {
  for (let start = 0; start < documents.length; start += BATCH) {
    const batch = documents.slice(start, start + BATCH);
    const { segments } = await analyseText(batch, { language: 'en', stages: ['entities'], entityTagger });
    for (const [position, { entities }] of annotateSegment(segments[0], batch)) yield [batch[position], entities];
  }
}

/** Counts the classes given to each name. */
class Tally extends Map<string, number[]> {
  add(name: string, kind: number, weight = 1): void {
    const counts = this.get(name) ?? new Array<number>(OTHER + 2).fill(0);
    counts[kind] += weight;
    this.set(name, counts);
  }

  winner(name: string): number {
    const counts = this.get(name) ?? [];
    return counts.indexOf(Math.max(...counts));
  }
}

/** The list of MeSH terms has no categories, so each descriptor takes the type that the tagger gives most of its terms. */
async function classifyMesh(data: string, tagger: TrainedModel): Promise<Map<string, number>> {
  const rows = readRows(data, 'terms/vocab/mesh-en.tsv.gz')
    .slice(1)
    .filter(([, term]) => !term.includes(', '));
  const terms = rows.map(([id, term]) => ({
    id,
    text: term.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) => word.toLowerCase()),
  }));
  const descriptors = new Tally();
  for await (const [{ id, text }, entities] of entitiesOf(terms, tagger)) {
    const head = entities.find(({ end }) => end === text.length);
    if (head) descriptors.add(id, ENTITY_TYPES.indexOf(head.type) + 1);
    else descriptors.add(id, OTHER, 0.5);
  }
  return new Map(terms.map(({ id, text }) => [nameKey(text), descriptors.winner(id)]));
}

function medMentions(data: string): Map<string, number> {
  const names = new Tally();
  const excluded = heldOut(data);
  for (const { id, mentions } of readRecords<{ id: string; mentions: { type: string; text: string }[] }>(
    data,
    'terms/gold/medmentions-en.jsonl.gz',
  )) {
    for (const { type, text } of excluded.has(id) ? [] : mentions) {
      names.add(
        nameKey(text),
        SEMANTIC_GROUPS.findIndex((group) => group.includes(type)) + 1 || SEMANTIC_GROUPS.length + 1,
      );
    }
  }
  return new Map([...names.keys()].map((name) => [name, names.winner(name)]));
}
