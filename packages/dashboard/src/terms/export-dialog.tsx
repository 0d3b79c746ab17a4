import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { Choice } from '../parts/choice.js';
import { Dialog } from '../parts/dialog.js';
import { view } from '../view/navigation.js';
import { listOf } from '../view/ranking.js';
import { number } from '../view/wording.js';

const TERM_FILE = graphql(`
  query TermFile(
    $corpus: String!
    $format: TermFormat!
    $top: Int
    $measure: MeasureInput
    $scope: ScopeInput
    $against: ScopeInput
    $multiWord: Boolean
    $search: String
    $only: TermFilter
  ) {
    corpus(name: $corpus) {
      terms(
        first: 0
        search: $search
        only: $only
        measure: $measure
        scope: $scope
        against: $against
        multiWord: $multiWord
      ) {
        file(format: $format, top: $top)
      }
    }
  }
`);

type Format = ReturnType<typeof graphql.scalar<'TermFormat'>>;

const FORMATS: Record<Format, { label: string; extension: string }> = {
  xlsx: { label: 'Excel', extension: 'xlsx' },
  csv: { label: 'CSV', extension: 'csv' },
  tsv: { label: 'TSV', extension: 'tsv' },
  skos: { label: 'SKOS (Turtle)', extension: 'ttl' },
  tbx: { label: 'TBX', extension: 'tbx' },
  json: { label: 'JSON', extension: 'json' },
};

/** The most that the gateway puts in a file, for each language. */
const MOST = 100_000;

/** A longer list is mostly phrases that occur once, so its top is offered first. */
const LONG = 10_000;

/** Saves the list that is on screen, with all its pages. */
export function ExportDialog({ corpus, size }: { corpus: string; size: number }): JSX.Element {
  const [format, setFormat] = useState<Format>('xlsx');
  const [wanted, setWanted] = useState<number>();
  const tops = [MOST, ...[10_000, 1000, 100].filter((top) => top < size)];
  const top = tops.find((each) => each === wanted) ?? (size > LONG ? 1000 : MOST);

  async function download(): Promise<void> {
    const list = listOf(view.value);
    const file = (await ask(TERM_FILE, { corpus, format, top, ...list })).corpus?.terms.file;
    if (file === undefined) throw new Error('This corpus has been removed.');
    const href = URL.createObjectURL(await (await fetch(`data:application/octet-stream;base64,${file}`)).blob());
    const download = `${[corpus, list.only, 'terms'].filter(Boolean).join('-')}.${FORMATS[format].extension}`;
    Object.assign(document.createElement('a'), { href, download }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <Dialog opener="Export…" title="Export this list" verb="Download" tone="primary" onConfirm={download}>
      <p class="muted">The file follows the search, status, scope and measure on screen.</p>
      <Choice
        label="Format"
        value={format}
        options={Object.entries(FORMATS).map(([value, { label }]) => ({ value, label }))}
        onChange={(value) => setFormat(value as Format)}
      />
      <Choice
        label="Terms"
        value={top}
        options={tops.map((each) => ({
          value: String(each),
          label: each >= size ? 'The whole list' : `The first ${number(each)} of each language`,
        }))}
        onChange={(value) => setWanted(Number(value))}
      />
    </Dialog>
  );
}
