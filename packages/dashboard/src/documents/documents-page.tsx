import type { JSX } from 'preact';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/use-query.js';
import type { PageProps } from '../corpora/corpus-page.js';
import { Answered } from '../parts/answered.js';
import { Empty } from '../parts/empty.js';
import { Pager } from '../parts/pager.js';
import { SearchBox } from '../parts/search-box.js';
import { useSelection } from '../parts/use-selection.js';
import { go, hrefWith, view } from '../view/navigation.js';
import type { View } from '../view/view.js';
import { counted, facts } from '../view/wording.js';
import { Reader } from './reader.js';

const DOCUMENTS = graphql(`
  query Documents($corpus: String!, $search: String, $after: String) {
    corpus(name: $corpus) {
      documents(search: $search, after: $after, first: 50) {
        totalCount
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          key
          id
          title
          text
          year
          journal
        }
      }
    }
  }
`);

const viewOf = (key?: string | null): View => ({ document: key ?? undefined, sentence: undefined });
const viewAfter = (cursor?: string): View => ({ ...viewOf(), documentsAfter: cursor });

/** The documents that a search finds, beside the selected one. */
export function DocumentsPage({ corpus }: PageProps): JSX.Element {
  const { find, documentsAfter: after, document } = view.value;
  const answer = useQuery(DOCUMENTS, { corpus: corpus.name, search: find?.trim() || undefined, after });
  const documents = answer.data?.corpus?.documents;
  const rows = documents?.nodes ?? [];
  const selected = document ?? rows.at(0)?.key;
  const at = rows.findIndex(({ key }) => key === selected);
  const next = (documents?.pageInfo.hasNextPage && documents.pageInfo.endCursor) || undefined;
  const { list } = useSelection({
    rows: rows.map(({ key }) => viewOf(key)),
    at,
    nextPage: next ? viewAfter(next) : undefined,
    isLoading: answer.isLoading,
  });
  return (
    <div class="split reading">
      <section class="master card" aria-label="Documents">
        <header>
          <SearchBox
            label="Search titles and abstracts"
            placeholder={'words, "a phrase", prefix*'}
            value={find}
            onSearch={(text) => go({ ...viewAfter(), find: text }, { replace: Boolean(find) })}
          />
        </header>
        <div class="scrolls" ref={list}>
          <Answered answer={answer}>
            {() =>
              rows.length === 0 ? (
                <Empty title="No document holds all of this">End a word with * to match its beginning.</Empty>
              ) : (
                <ul class="documents">
                  {rows.map(({ key, id, title, text, year, journal }, row) => (
                    <li key={key}>
                      <a
                        href={hrefWith(viewOf(key))}
                        aria-current={row === at}
                        tabIndex={row === Math.max(at, 0) ? 0 : -1}
                      >
                        <span>{title || text.slice(0, 200)}</span>
                        <small>{facts(id, year, journal)}</small>
                      </a>
                    </li>
                  ))}
                </ul>
              )
            }
          </Answered>
        </div>
        <footer>
          <span role="status">{documents && counted(documents.totalCount, 'document')}</span>
          <Pager {...{ after, next, viewAfter }} />
          <span class="keys">
            <kbd>j</kbd> <kbd>k</kbd> move <kbd>/</kbd> search
          </span>
        </footer>
      </section>
      <aside class="detail card" aria-label="Abstract">
        {selected ? <Reader corpus={corpus.name} documentKey={selected} /> : <Empty title="No document is selected" />}
      </aside>
    </div>
  );
}
