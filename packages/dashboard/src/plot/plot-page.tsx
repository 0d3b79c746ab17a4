import type { JSX } from 'preact';
import { useQuery } from '../api/use-query.js';
import type { PageProps } from '../corpora/corpus-page.js';
import { Answered } from '../parts/answered.js';
import { Chart } from '../parts/chart.js';
import { Choice, type Option } from '../parts/choice.js';
import { Empty } from '../parts/empty.js';
import { useKeys } from '../parts/use-keys.js';
import { useSelection } from '../parts/use-selection.js';
import { TermPane } from '../term/term-pane.js';
import { MultiWord } from '../terms/multi-word.js';
import { refine } from '../terms/refine.js';
import { useLanguages } from '../terms/use-languages.js';
import { YearControls } from '../terms/year-controls.js';
import { go, hrefWith, view } from '../view/navigation.js';
import { rankingOf } from '../view/ranking.js';
import { PARTS } from '../view/sections.js';
import { counted } from '../view/wording.js';
import { pointsOf, TERM_RATES } from './points.js';

const MOST_TERMS = 200;

export function PlotPage(props: PageProps): JSX.Element {
  const languages = useLanguages(props.corpus.name);
  return (
    <Answered answer={{ data: languages, isLoading: !languages }}>
      {(known) => <Comparison {...props} languages={known} />}
    </Answered>
  );
}

/** One language at a time, as a rate is a share of that language's words. */
function Comparison({ corpus, decisions, languages }: PageProps & { languages: Option[] }): JSX.Element {
  const { from, to, multiWord, language = languages.at(0)?.value } = view.value;
  const ranking = rankingOf({ from, to, multiWord, language });
  const answer = useQuery(TERM_RATES, {
    corpus: corpus.name,
    multiWord: ranking.multiWord,
    first: Math.min(MOST_TERMS, 20 + 2 * corpus.documentCount), // A small corpus has few real terms.
    whole: ranking.scope,
    findings: { ...ranking.scope, sections: PARTS.findings.sections },
    background: { ...ranking.scope, sections: PARTS.introduction.sections },
  });
  const points = answer.data?.corpus ? pointsOf(answer.data.corpus) : [];
  const selected = view.value.term ?? points.at(0)?.id;
  useSelection({
    rows: points.map(({ id }) => ({ term: id })),
    at: points.findIndex(({ id }) => id === selected),
    isLoading: answer.isLoading,
  });
  useKeys({ u: () => go({ term: decisions.undo()?.id ?? selected }, { replace: true }) });
  const shown = points.map((point) => ({ ...point, href: hrefWith({ term: point.id }) }));
  return (
    <div class="split">
      <section class="master card" aria-label="Findings against background">
        <header class="controls">
          <div class="lead">
            <h2>Findings against background</h2>
            <p class="muted">Above the line, a term is commoner in findings.</p>
          </div>
          {languages.length > 1 && (
            <Choice
              label="Language"
              value={language}
              options={languages}
              onChange={(language) => refine({ language })}
            />
          )}
          <YearControls years={corpus.years} onChange={refine} />
          <MultiWord />
        </header>
        <Answered answer={answer}>
          {() =>
            points.length > 0 ? (
              <Chart class="scatter" load={() => import('./scatter-chart.js')} data={{ points: shown, selected }} />
            ) : (
              <Empty title="Nothing to compare">This takes abstracts with both findings and background.</Empty>
            )
          }
        </Answered>
        <footer>
          <span role="status">{points.length > 0 && `${counted(points.length, 'leading term')}`}</span>
          <span class="legend" data-section="RESULTS">
            leans to findings
          </span>
          <span class="legend" data-section="BACKGROUND">
            to background
          </span>
          <span class="legend">no clear lean</span>
          <span class="keys">
            <kbd>j</kbd> <kbd>k</kbd> move
          </span>
        </footer>
      </section>
      <TermPane {...{ corpus, decisions, ranking }} id={selected} />
    </div>
  );
}
