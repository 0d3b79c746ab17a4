import type { Transform } from 'node:stream';
import { BiotermError, type VocabularyLabel } from '@bioterm/core';
import { RdfXmlParser } from 'rdfxml-streaming-parser';
import type { Source } from '../input/source.js';
import { readRdf } from './rdf.js';

/** Ontologies shorten their IRIs with entities. The parser expands one level of them, and this bounds that level. */
const LONGEST_ENTITY = 500;

/** SKOS or OWL in RDF/XML. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  if (new RegExp(`<!ENTITY\\s+\\S+\\s+("[^"]{${LONGEST_ENTITY}}|'[^']{${LONGEST_ENTITY}})`).test(source.head))
    throw new BiotermError('LIMIT', `it declares an entity longer than the limit of ${LONGEST_ENTITY} characters.`);
  const parser = new RdfXmlParser({ baseIRI: 'urn:vocabulary:/', validateUri: false, trackPosition: true });
  // The parser takes the end of its input for the end of the document.
  return readRdf(source, parser as unknown as Transform, /<\/(\w+:)?RDF\s*>/);
}
