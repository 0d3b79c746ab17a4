import type { VocabularyLabel } from '@bioterm/core';
import { StreamParser } from 'n3';
import type { Source } from '../input/source.js';
import { readRdf } from './rdf.js';

/** SKOS or OWL in Turtle or N-Triples. */
export function read(source: Source): Promise<VocabularyLabel[]> {
  return readRdf(source, new StreamParser());
}
