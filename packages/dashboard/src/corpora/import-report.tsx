import type { JSX } from 'preact';
import { Failure } from '../parts/failure.js';
import { hrefWith } from '../view/navigation.js';
import { counted, facts, languageName, number } from '../view/wording.js';
import type { Import } from './use-import.js';

const HEADINGS = {
  running: 'Reading and analysing…',
  done: 'Import finished',
  failed: 'The import did not finish',
  lost: 'The outcome of the import is unknown',
};

export function ImportReport({ state, progress, failure, report }: Import): JSX.Element {
  const isFruitless = state === 'done' && report?.records.read === 0 && report.documents.deleted === 0;
  return (
    <section class="card" aria-label="Import">
      <div class="heading">
        <h2 aria-live="polite">{isFruitless ? 'Nothing was imported' : HEADINGS[state]}</h2>
        {state === 'running' && <span class="muted">{Math.floor(100 * progress)}%</span>}
        {Boolean(report?.records.read) && (
          <a class="button primary" href={hrefWith({ page: 'terms', import: undefined })}>
            See the terms
          </a>
        )}
      </div>
      {state === 'running' && <progress aria-label="Import" value={progress} />}
      <Failure message={failure} />
      {report && <Counts {...report} />}
    </section>
  );
}

function Counts({ records, documents, problems, leftOut }: NonNullable<Import['report']>): JSX.Element {
  return (
    <>
      <Tally
        title={`${counted(records.seen, 'record')} in the files`}
        counts={{
          Read: records.read,
          'Duplicates merged': records.merged,
          Skipped: records.skipped,
          Withdrawn: records.deleted,
        }}
      />
      <Tally
        title="Documents in the corpus"
        counts={{
          Added: documents.added,
          Replaced: documents.replaced,
          Unchanged: documents.unchanged,
          Deleted: documents.deleted,
        }}
      />
      {records.withoutAbstract > 0 && (
        <p>No abstract came with {counted(records.withoutAbstract, 'document')}. Titles are still analysed.</p>
      )}
      <Notes
        summary={counted(problems.length, 'problem')}
        lines={problems.map(({ file, place, cause }) => facts(file, place, cause))}
      />
      <Notes
        summary={`${counted(leftOut.length, 'document')} in neither English nor French, stored without terms`}
        lines={leftOut.map(({ id, language }) => facts(id, languageName(language)))}
      />
    </>
  );
}

function Tally({ title, counts }: { title: string; counts: Record<string, number> }): JSX.Element {
  return (
    <div>
      <h3>{title}</h3>
      <dl class="tally">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{number(count)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Notes({ summary, lines }: { summary: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details class="notes" open={lines.length <= 10}>
      <summary>{summary}</summary>
      <pre tabIndex={0}>{lines.join('\n')}</pre>
    </details>
  );
}
