import { container, Registry } from '@bioterm/core';
import type { GraphQLSchema } from 'graphql';
import { buildSchema, type NonEmptyArray } from 'type-graphql';
import { Imports } from '../imports.js';
import { Lanes } from '../lanes.js';
import { CorpusResolver } from './corpora/corpus-resolver.js';
import { CurationResolver } from './corpora/curation-resolver.js';
import { ImportResolver } from './corpora/import-resolver.js';
import { DocumentResolver } from './documents/resolver.js';
import { MeasureResolver } from './measures/resolver.js';
import { EvidenceResolver } from './terms/evidence-resolver.js';
import { TermListResolver } from './terms/list-resolver.js';
import { TermPages } from './terms/term-pages.js';
import { TermResolver } from './terms/term-resolver.js';

const RESOLVERS: NonEmptyArray<new (...dependencies: never[]) => object> = [
  MeasureResolver,
  DocumentResolver,
  TermListResolver,
  TermResolver,
  EvidenceResolver,
  CorpusResolver,
  CurationResolver,
  ImportResolver,
];

/** The gateway's composition root: a child container for each server, holding one of everything. */
export function createSchema(registry: Registry, lanes: Lanes): Promise<GraphQLSchema> {
  const own = container.createChildContainer();
  own.registerInstance(Registry, registry).registerInstance(Lanes, lanes);
  for (const service of [Imports, TermPages, ...RESOLVERS]) own.registerSingleton<object>(service as new () => object);
  return buildSchema({
    resolvers: RESOLVERS,
    validate: false,
    container: { get: (resolver) => own.resolve(resolver) },
  });
}
