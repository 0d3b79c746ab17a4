import type { JSX } from 'preact';
import { change } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { refresh } from '../api/use-query.js';
import { Dialog } from '../parts/dialog.js';
import { open } from '../view/navigation.js';
import { counted } from '../view/wording.js';
import { describeCorpus, type Corpus } from './corpus.js';
import { ExportDrop } from './export-drop.js';
import { FileDrop } from './file-drop.js';
import { ImportReport } from './import-report.js';
import type { Import } from './use-import.js';

const ATTACH = graphql(`
  mutation Attach($corpus: String!, $file: Upload!) {
    attachVocabulary(corpus: $corpus, file: $file) {
      name
    }
  }
`);

const REMOVE = graphql(`
  mutation Remove($name: String!) {
    removeCorpus(name: $name)
  }
`);

export function SourcesPage({ corpus, followed }: { corpus: Corpus; followed?: Import }): JSX.Element {
  const { name, documentCount, vocabulary } = corpus;
  async function attach([file]: File[]): Promise<void> {
    await change(ATTACH, { corpus: name, file });
    refresh();
  }
  async function remove(): Promise<void> {
    await change(REMOVE, { name });
    refresh();
    open({});
  }
  return (
    <div class="sheet">
      <div class="heading">
        <div>
          <h1>{name}</h1>
          <p class="muted">{describeCorpus(corpus)}</p>
        </div>
        <Dialog opener="Remove corpus…" title={`Remove “${name}”?`} verb="Remove" tone="danger" onConfirm={remove}>
          <p>
            This deletes its {counted(documentCount, 'document')}, its vocabulary and every decision on its terms. It
            cannot be undone.
          </p>
        </Dialog>
      </div>
      {followed && <ImportReport {...followed} />}
      <div class="pair">
        <section class="card">
          <h2>Documents</h2>
          <p class="muted">A paper that is here already is replaced. Your decisions are kept.</p>
          <ExportDrop corpusFor={() => name} />
        </section>
        <section class="card">
          <h2>Vocabulary</h2>
          <p class="muted" role="status">
            {vocabulary
              ? `${vocabulary.name} has ${counted(vocabulary.size, 'label')}. Another file replaces it.`
              : 'Attach one to see which terms it lacks, and their likely parents.'}
          </p>
          <FileDrop label="Drop a vocabulary here, or choose a file" onFiles={attach}>
            OBO, SKOS, MeSH, MRCONSO.RRF, a table, or a list with one term a line
          </FileDrop>
        </section>
      </div>
    </div>
  );
}
