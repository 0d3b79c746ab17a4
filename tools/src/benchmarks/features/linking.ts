import { openAsBlob } from 'node:fs';
import { readVocabulary } from '@bioterm/formats';
import type { Feature, Setting } from './feature.js';
import { rank, TOP } from './measures.js';

/** The server's corpus keeps the vocabulary, so this comes after all that ranks it. */
export async function* linking({ file, vocabulary, engine, stored }: Setting): AsyncGenerator<Feature> {
  const corpus = await stored();
  yield {
    name: 'linking to MeSH',
    command: ['terms', file, '--vocabulary', vocabulary],
    library: async () => engine.terms(corpus, { vocabulary: await readVocabulary(vocabulary), top: TOP }),
    async graphql(server) {
      await server.attachVocabulary('c', await openAsBlob(vocabulary));
      await rank(server, `first: ${TOP}`, 'match { status id }');
    },
  };
}
