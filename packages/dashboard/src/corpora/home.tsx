import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeView } from '../view/view.js';
import { describeCorpus, type Corpus } from './corpus.js';
import { ExportDrop } from './export-drop.js';
import { ImportReport } from './import-report.js';
import type { Import } from './use-import.js';

/** A first import is followed here, as its corpus exists only once there is something to store. */
export function Home({ corpora, followed }: { corpora: Corpus[]; followed?: Import }): JSX.Element {
  const [name, setName] = useState('');
  const isTaken = (wanted: string): boolean => corpora.some((each) => each.name.toLowerCase() === wanted.toLowerCase());

  /** Never that of another corpus: two searches are often both saved as `pubmed.txt`. */
  function nameAfter([file]: File[]): string {
    const stem = file.name.replace(/(?<=.)(\.\w+)?(\.gz)?$/, '');
    let free = stem;
    for (let copy = 2; isTaken(free); copy++) free = `${stem} ${copy}`;
    return free;
  }

  return (
    <div class="sheet">
      <div>
        <h1>The findings and the terms of your literature</h1>
        <p class="muted">
          Add a search’s exports to see its terms ranked, how they rise and fall, and their sentences.
        </p>
      </div>
      {followed && <ImportReport {...followed} />}
      {corpora.length > 0 && (
        <ul class="corpora" aria-label="Corpora">
          {corpora.map((corpus) => (
            <li key={corpus.name}>
              <a class="card" href={writeView({ corpus: corpus.name })}>
                <strong>{corpus.name}</strong>
                <span class="muted">{describeCorpus(corpus)}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <section class="card">
        <h2>New corpus</h2>
        <label class="field">
          Name
          <input
            value={name}
            placeholder="By default, that of the first file"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        {isTaken(name.trim()) && <p role="status">A corpus has this name already. The files will be added to it.</p>}
        <ExportDrop corpusFor={(files) => name.trim() || nameAfter(files)} />
      </section>
    </div>
  );
}
