import type { JSX } from 'preact';
import { change } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { open } from '../view/navigation.js';
import { FileDrop } from './file-drop.js';

const ADD_FILES = graphql(`
  mutation AddFiles($corpus: String!, $files: [Upload!]!) {
    addFiles(corpus: $corpus, files: $files, wait: false) {
      id
      corpus
    }
  }
`);

/** Starts an import, and opens the page that follows it. */
export function ExportDrop({ corpusFor }: { corpusFor: (files: File[]) => string }): JSX.Element {
  async function send(files: File[]): Promise<void> {
    const { addFiles } = await change(ADD_FILES, { corpus: corpusFor(files), files });
    open({ corpus: addFiles.corpus, page: 'sources', import: addFiles.id });
  }
  return (
    <FileDrop label="Drop exports here, or choose files" multiple onFiles={send}>
      Files or a folder, as they came from PubMed, Embase, Scopus, Web of Science or a reference manager
    </FileDrop>
  );
}
