import type { JSX } from 'preact';
import type { Corpus } from '../corpora/corpus.js';
import { Chart } from '../parts/chart.js';
import type { Ranking } from '../view/ranking.js';
import { SECTION_NAMES } from '../view/sections.js';
import type { TermDetail } from './term-detail.js';

/** A year with less than this part of the fullest year's documents is too small for its share to mean much. */
const SPARSE = 0.05;

export interface YearShare {
  year: number;
  documents: number;
  holding: number;
  isChosen: boolean;
  isSparse: boolean;
}

interface Props {
  counts: TermDetail['countsByYear'];
  years: Corpus['years'];
  scope: Ranking['scope'];
}

/** A share, since raw counts would only show the literature growing. */
export function Trend({ counts, years, scope: { fromYear, toYear, sections } }: Props): JSX.Element {
  const holding = new Map(counts.map(({ year, documentFrequency }) => [year, documentFrequency]));
  const fullest = Math.max(...years.map(({ documents }) => documents));
  const all = years.map(({ year, documents }) => ({
    ...{ year, documents, holding: holding.get(year) ?? 0 },
    isChosen: year >= (fromYear ?? year) && year <= (toYear ?? year),
    isSparse: documents < SPARSE * fullest,
  }));
  // A stray paper from decades before must not squeeze the rest.
  const shares = all.slice(all.findIndex(({ isSparse, holding }) => holding || !isSparse));
  const note = [
    sections && `In ${sections.map((section) => SECTION_NAMES[section].toLowerCase()).join(' and ')}.`,
    shares.some(({ isSparse, holding }) => isSparse && holding) && 'Pale years have few documents.',
  ];
  return (
    <section>
      <h3>Share of each year’s documents</h3>
      {shares.some(({ holding }) => holding) ? (
        <>
          <Chart class="trend" load={() => import('./trend-chart.js')} data={shares} />
          <small>{note.filter(Boolean).join(' ')}</small>
        </>
      ) : (
        <p class="muted">No document with this term has a year.</p>
      )}
    </section>
  );
}
