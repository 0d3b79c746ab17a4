import assert from 'node:assert/strict';
import { openAsBlob } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { readDocuments, readVocabulary } from '@bioterm/formats';
import { DOCUMENT_FILES } from './document-files.js';
import { countOf, type Feature, type Setting } from './feature.js';
import { VOCABULARY_FILES } from './vocabulary-files.js';

/** A vocabulary has a label for each so many words of the input. */
const WORDS_A_LABEL = 40;

/**
 * The documents in each format, and vocabularies made of their words. The library only reads. The command also writes
 * the documents or links one abstract, and the server also analyses and stores.
 */
export async function* readers({ documents, fresh }: Setting): AsyncGenerator<Feature> {
  const path = fresh();
  const flat = documents.map((document) => ({ ...document, text: document.text.replace(/\s+/g, ' ').trim() }));
  for (const [format, render] of Object.entries(DOCUMENT_FILES)) {
    await writeFile(path, render(flat));
    yield {
      name: `reading ${format}`,
      command: ['convert', path],
      library: async () => assert.equal(await countOf(readDocuments([path])), documents.length, format),
      graphql: async (server) => server.upload(format, await openAsBlob(path)),
    };
  }

  const words = flat.flatMap(({ text }) => text.match(/\p{L}{2,}/gu) ?? []);
  const labels = Array.from({ length: Math.ceil(words.length / WORDS_A_LABEL) }, (_, at) =>
    words.slice(at * WORDS_A_LABEL, at * WORDS_A_LABEL + 3).join(' '),
  );
  const abstract = fresh();
  await writeFile(abstract, flat[0].text.slice(0, 1500));
  for (const [format, render] of Object.entries(VOCABULARY_FILES)) {
    await writeFile(path, render(labels));
    yield {
      name: `reading ${format}`,
      command: ['terms', abstract, '--vocabulary', path],
      library: async () => assert.equal((await readVocabulary(path)).labels.length, labels.length, format),
      graphql: async (server) => server.attachVocabulary('jsonl', await openAsBlob(path)),
    };
  }
  await rm(path);
}
