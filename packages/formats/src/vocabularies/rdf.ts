import type { Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { BiotermError, messageOf, type VocabularyLabel } from '@bioterm/core';
import type { Quad } from 'n3';
import { languageOf } from '../documents/fields.js';
import { cutShort } from '../input/cut-short.js';
import { readLines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { shortId } from './concept.js';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const SKOS_XL = 'http://www.w3.org/2008/05/skos-xl#';
const OWL = 'http://www.w3.org/2002/07/owl#';
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const RDFS_LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';

/** The properties that name a concept, and whether they give its preferred label. */
const NAMING = new Map([
  [`${SKOS}prefLabel`, true],
  [`${SKOS}altLabel`, false],
  [`${SKOS}hiddenLabel`, false],
  [`${SKOS_XL}prefLabel`, true],
  [`${SKOS_XL}altLabel`, false],
  [RDFS_LABEL, true],
  ['http://www.geneontology.org/formats/oboInOwl#hasExactSynonym', false],
]);
const CONCEPT_TYPES = [`${SKOS}Concept`, `${OWL}Class`];
const OTHER_TYPES = [`${SKOS}ConceptScheme`, `${SKOS}Collection`, `${OWL}Ontology`];

/** The labels of the SKOS concepts and OWL classes in use, from a parser that turns text into triples. */
export async function readRdf(source: Source, parser: Transform, closing?: RegExp): Promise<VocabularyLabel[]> {
  const names: Quad[] = [];
  const concepts = new Set<string>();
  const leftOut = new Set<string>();
  const literalForms = new Map<string, Quad['object']>();
  await pipeline(textOf(source, closing), parser, async (quads: AsyncIterable<Quad>) => {
    for await (const quad of quads) {
      const [subject, predicate, object] = [quad.subject.value, quad.predicate.value, quad.object.value];
      if (NAMING.has(predicate)) names.push(quad);
      else if (predicate === `${SKOS_XL}literalForm`) literalForms.set(subject, quad.object);
      else if (predicate === `${OWL}deprecated` && object === 'true') leftOut.add(subject);
      else if (predicate === TYPE && OTHER_TYPES.includes(object)) leftOut.add(subject);
      else if (predicate === TYPE && CONCEPT_TYPES.includes(object)) concepts.add(subject);
    }
  }).catch((thrown: unknown) => {
    if (thrown instanceof BiotermError || (thrown as NodeJS.ErrnoException).code) throw thrown;
    throw new BiotermError(
      'INPUT',
      `its RDF is broken or cut short (${messageOf(thrown).slice(0, 200)}). Export it again.`,
    );
  });

  const labels = new Map<string, VocabularyLabel>();
  for (const { subject, predicate, object } of names) {
    const literal = object.termType === 'Literal' ? object : literalForms.get(object.value);
    if (literal?.termType !== 'Literal' || leftOut.has(subject.value)) continue;
    // Properties have this label too.
    if (predicate.value === RDFS_LABEL && !concepts.has(subject.value)) continue;
    const language = languageOf(literal.language);
    const key = `${subject.value} ${language} ${literal.value}`;
    const preferred = Boolean(NAMING.get(predicate.value) || labels.get(key)?.preferred);
    labels.set(key, {
      id: shortId(subject.value),
      text: literal.value.trim(),
      preferred,
      ...(language && { language }),
    });
  }
  return [...labels.values()];
}

async function* textOf(source: Source, closing: RegExp | undefined): AsyncGenerator<string> {
  let isClosed = !closing;
  for await (const { lines } of readLines(source)) {
    const text = lines.map((line) => `${line}\n`).join('');
    isClosed ||= Boolean(closing?.test(text));
    if (text) yield text;
  }
  if (!isClosed) throw cutShort('its closing tag is missing');
}
