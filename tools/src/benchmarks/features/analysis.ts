import { openAsBlob } from 'node:fs';
import { countOf, type Feature, type Setting } from './feature.js';
import { TOP } from './measures.js';

/** The most documents that one GraphQL request may hold. */
const REQUEST_SIZE = 10_000;
const SECTIONS = `query ($documents: [DocumentInput!]!) {
  sections(documents: $documents) { sentences { start end section } } }`;

export function* analysis({ documents, file, fresh, engine }: Setting): Generator<Feature> {
  yield { name: 'tags and lemmas', library: () => countOf(engine.streamAnnotations(documents, { entities: false })) };
  yield {
    name: 'tags, lemmas and entities',
    command: ['annotate', file, '--format', 'jsonl'],
    library: () => countOf(engine.streamAnnotations(documents)),
  };
  yield {
    name: 'sections',
    command: ['sections', file],
    library: () => countOf(engine.streamSections(documents)),
    async graphql(server) {
      for (let at = 0; at < documents.length; at += REQUEST_SIZE)
        await server.ask(SECTIONS, { documents: documents.slice(at, at + REQUEST_SIZE) });
    },
  };
  yield { name: 'terms', command: ['terms', file], library: () => engine.terms(documents, { top: TOP }) };
  yield {
    name: 'adding to a store',
    command: ['corpus', 'add', 'c', file, '--store', fresh()],
    library: async () => (await engine.openStore(fresh())).ensure('c').add(documents),
    graphql: async (server) => server.upload('another', await openAsBlob(file)),
  };
}
