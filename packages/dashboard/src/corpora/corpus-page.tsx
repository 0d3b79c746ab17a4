import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DocumentsPage } from '../documents/documents-page.js';
import { Empty } from '../parts/empty.js';
import { PlotPage } from '../plot/plot-page.js';
import { Decisions } from '../terms/decisions.js';
import { TermsPage } from '../terms/terms-page.js';
import { Unsaved } from '../terms/unsaved.js';
import { hrefWith, view } from '../view/navigation.js';
import { pageOf } from '../view/view.js';
import type { Corpus } from './corpus.js';
import { SourcesPage } from './sources-page.js';
import type { Import } from './use-import.js';

export interface PageProps {
  corpus: Corpus;
  decisions: Decisions;
}

export function CorpusPage({ corpus, followed }: { corpus: Corpus; followed?: Import }): JSX.Element {
  const [decisions] = useState(() => new Decisions(corpus.name));

  const page = pageOf(view.value);
  const isImporting = followed?.state === 'running';
  if (page === 'sources' || (isImporting && corpus.documentCount === 0))
    return <SourcesPage corpus={corpus} followed={followed} />;
  if (corpus.documentCount === 0) {
    return (
      <Empty title="This corpus has no documents yet">
        <a href={hrefWith({ page: 'sources' })}>Add exports</a>
      </Empty>
    );
  }
  const Shown = { terms: TermsPage, plot: PlotPage, documents: DocumentsPage }[page];
  return (
    <>
      {isImporting && (
        <p class="banner" role="status">
          Documents are being added. This page will refresh when they are all in.
        </p>
      )}
      <Shown corpus={corpus} decisions={decisions} />
      <Unsaved decisions={decisions} />
    </>
  );
}
