import type { JSX } from 'preact';
import { refresh, useQuery } from '../api/use-query.js';
import type { PageProps } from '../corpora/corpus-page.js';
import { Answered } from '../parts/answered.js';
import { Empty } from '../parts/empty.js';
import { Pager } from '../parts/pager.js';
import { useKeys } from '../parts/use-keys.js';
import { useSelection } from '../parts/use-selection.js';
import { TermPane } from '../term/term-pane.js';
import { go, view } from '../view/navigation.js';
import { listOf, rankingOf } from '../view/ranking.js';
import { writeView, type View } from '../view/view.js';
import { counted } from '../view/wording.js';
import { Controls } from './controls.js';
import { ExportDialog } from './export-dialog.js';
import { Questions } from './questions.js';
import { TERM_LIST } from './term-list.js';
import { TermTable } from './term-table.js';
import { useDecisionKeys } from './use-decision-keys.js';

const viewAfter = (after?: string): View => ({ after, term: undefined });

/** The ranked list, beside the selected term. */
export function TermsPage({ corpus, decisions }: PageProps): JSX.Element {
  const { after, term, only, search } = view.value;
  const answer = useQuery(TERM_LIST, { corpus: corpus.name, ...listOf(view.value), after });
  const terms = answer.data?.corpus?.terms;
  const rows = terms?.nodes ?? [];
  const selected = term ?? rows.at(0)?.id;
  const at = rows.findIndex(({ id }) => id === selected);
  const next = (terms?.pageInfo.hasNextPage && terms.pageInfo.endCursor) || undefined;
  const { list, step } = useSelection({
    rows: rows.map(({ id }) => ({ term: id })),
    at,
    nextPage: next ? viewAfter(next) : undefined,
    isLoading: answer.isLoading,
  });

  useDecisionKeys(decisions, answer.isLoading ? undefined : rows[at], () => step(1));
  function undo(): void {
    const undone = decisions.undo();
    if (!undone) return;
    go({ term: undone.id }, { replace: true });
    if (!rows.some(({ id }) => id === undone.id)) refresh();
  }
  useKeys({ u: undo });

  const reset = <a href={writeView({ corpus: corpus.name })}>Show all terms</a>;
  return (
    <>
      <div class="toolbar">
        <div class="heading">
          <Questions corpus={corpus} />
          {terms && <ExportDialog corpus={corpus.name} size={terms.totalCount} />}
        </div>
        <Controls corpus={corpus} />
      </div>
      <div class="split">
        <section class="master card" aria-label="Ranked terms">
          <div class="scrolls" ref={list}>
            <Answered answer={answer} remedy={reset}>
              {() =>
                terms && rows.length > 0 ? (
                  <TermTable {...{ terms, selected, decisions }} />
                ) : (
                  <Empty title="No term fits these choices">
                    {only === 'accepted' && <p>Terms that you accept will gather here, ready to export.</p>}
                    {search && !only && <p>Rejected terms are hidden. Set the status to Any to search them too.</p>}
                    {reset}
                  </Empty>
                )
              }
            </Answered>
          </div>
          <footer>
            <span role="status">
              {terms && `${counted(terms.totalCount, 'term')} in ${counted(terms.documentCount, 'document')}`}
            </span>
            <Pager {...{ after, next, viewAfter }} />
            <span class="news" role="status">
              {decisions.news}
            </span>
            <span class="keys">
              <kbd>j</kbd> <kbd>k</kbd> move <kbd>a</kbd> accept <kbd>r</kbd> reject
            </span>
            <button class="quiet" aria-label="Undo" disabled={decisions.history.value.length === 0} onClick={undo}>
              <kbd>u</kbd> undo
            </button>
          </footer>
        </section>
        <TermPane {...{ corpus, decisions }} id={selected} isListed={at >= 0} ranking={rankingOf(view.value)} />
      </div>
    </>
  );
}
