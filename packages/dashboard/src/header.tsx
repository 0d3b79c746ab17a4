import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Corpus } from './corpora/corpus.js';
import icon from './icon.svg';
import { hrefWith, open, view } from './view/navigation.js';
import { PAGES, pageOf, type Page } from './view/view.js';

export function Header({ corpora, corpus }: { corpora: Corpus[]; corpus?: Corpus }): JSX.Element {
  const current = pageOf(view.value);
  useEffect(() => {
    document.title = corpus ? `${PAGES[current]} · ${corpus.name} · bioterm` : 'bioterm';
  }, [corpus, current]);
  return (
    <header class="masthead">
      <a class="brand" href="?" title="All corpora">
        <img src={icon} alt="" width={22} height={22} />
        bioterm
      </a>
      {corpus && (
        <>
          <select
            aria-label="Corpus"
            value={corpus.name}
            onChange={({ currentTarget }) => open({ corpus: currentTarget.value })}
          >
            {corpora.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
            <option value="">New corpus…</option>
          </select>
          <nav aria-label="Pages">
            {(Object.keys(PAGES) as Page[]).map((page) => (
              <a key={page} href={hrefWith({ page })} aria-current={page === current ? 'page' : undefined}>
                {PAGES[page]}
              </a>
            ))}
          </nav>
        </>
      )}
      <a class="api" href="graphiql">
        GraphQL
      </a>
    </header>
  );
}
