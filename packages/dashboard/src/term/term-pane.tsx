import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../api/use-query.js';
import type { PageProps } from '../corpora/corpus-page.js';
import { Answered } from '../parts/answered.js';
import { Empty } from '../parts/empty.js';
import { DecisionButtons } from '../terms/decision-buttons.js';
import { useDecisionKeys } from '../terms/use-decision-keys.js';
import { hrefWith } from '../view/navigation.js';
import type { Ranking } from '../view/ranking.js';
import { writeView } from '../view/view.js';
import { counted, facts, languageName } from '../view/wording.js';
import { Links } from './links.js';
import { SectionCounts } from './section-counts.js';
import { Sentences } from './sentences.js';
import { TERM_DETAIL } from './term-detail.js';
import { Trend } from './trend.js';

const FEW_SENTENCES = 8;
const MOST_SENTENCES = 100;

interface Props extends PageProps {
  ranking: Ranking;
  /** A list decides on its selected row without waiting for this pane. Any other term takes the keys here. */
  isListed?: boolean;
}

export function TermPane({ id, ...props }: Props & { id?: string }): JSX.Element {
  return (
    <aside class="detail card" aria-label="Term">
      {id ? <Term id={id} {...props} /> : <Empty title="No term is selected" />}
    </aside>
  );
}

function Term({ corpus, decisions, id, ranking, isListed }: Props & { id: string }): JSX.Element {
  const [expanded, setExpanded] = useState<string>();
  const sentences = expanded === id ? MOST_SENTENCES : FEW_SENTENCES;
  const answer = useQuery(TERM_DETAIL, { corpus: corpus.name, id, sentences, ...ranking });
  const term = answer.data?.corpus?.term;
  useDecisionKeys(decisions, isListed || answer.isLoading ? undefined : term);
  return (
    <Answered answer={answer}>
      {() =>
        term ? (
          <article key={term.id} class="scrolls term" tabIndex={0}>
            <div class="heading">
              <div>
                <h2 lang={term.language}>{term.term}</h2>
                <p class="muted">
                  {facts(
                    `${counted(term.frequency, 'mention')} in ${counted(term.documentFrequency, 'document')}`,
                    languageName(term.language),
                  )}
                </p>
              </div>
              <DecisionButtons {...{ term, decisions }} />
            </div>
            <Links {...term} />
            <div class="figures">
              <Trend counts={term.countsByYear} years={corpus.years} scope={ranking.scope} />
              <SectionCounts counts={term.countsBySection} />
            </div>
            <Sentences {...term} />
            {term.evidence.length === FEW_SENTENCES && expanded !== id && (
              <button onClick={() => setExpanded(id)}>More sentences</button>
            )}
            {term.evidence.length === MOST_SENTENCES && (
              <p class="muted">
                These are the first {MOST_SENTENCES}. Narrow the years or sections, or{' '}
                <a href={hrefWith({ page: 'documents', find: `"${term.term}"`, documentsAfter: '', document: '' })}>
                  search the documents
                </a>
                .
              </p>
            )}
          </article>
        ) : (
          <Empty title="This term is not in the chosen text">
            <a href={writeView({ corpus: corpus.name, term: id })}>Look in the whole corpus</a>
          </Empty>
        )
      }
    </Answered>
  );
}
