import type { ResultOf } from 'gql.tada';
import type { ComponentChildren, JSX } from 'preact';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/use-query.js';
import { Answered } from '../parts/answered.js';
import { Empty } from '../parts/empty.js';
import { pieces } from '../parts/pieces.js';
import { SectionLabel } from '../parts/section-label.js';
import { view } from '../view/navigation.js';
import { writeView } from '../view/view.js';
import { facts, languageName, percent } from '../view/wording.js';
import { passages } from './passages.js';

const DOCUMENT = graphql(`
  query Document($corpus: String!, $key: ID!, $term: ID) {
    corpus(name: $corpus) {
      document(key: $key) {
        key
        id
        title
        text
        year
        journal
        pmid
        doi
        language
        sentences {
          start
          end
          section
          source
          probability
        }
        mentions(including: $term) {
          start
          end
          field
          termId
          term
        }
      }
    }
  }
`);

type Document = NonNullable<NonNullable<ResultOf<typeof DOCUMENT>['corpus']>['document']>;

export function Reader({ corpus, documentKey }: { corpus: string; documentKey: string }): JSX.Element {
  return (
    <Answered answer={useQuery(DOCUMENT, { corpus, key: documentKey, term: view.value.term })}>
      {({ corpus: found }) =>
        found?.document ? (
          <Abstract key={found.document.key} document={found.document} />
        ) : (
          <Empty title="This document is not in the corpus" />
        )
      }
    </Answered>
  );
}

const bringIntoSight = (element: Element | null): void => element?.scrollIntoView({ block: 'nearest' });

function Abstract({ document }: { document: Document }): JSX.Element {
  const { id, title, text, year, journal, pmid, doi, language, sentences, mentions } = document;
  const { corpus, term, sentence: sought } = view.value;

  const linked = (field: 'title' | 'text', start = 0, end?: number): ComponentChildren =>
    pieces(
      document[field]?.slice(start, end) ?? '',
      start,
      mentions.filter((mention) => mention.field === field),
    ).map(({ text, span }) =>
      span ? (
        <a
          class="mention"
          href={writeView({ corpus, term: span.termId })}
          title={span.term}
          data-open={span.termId === term}
        >
          {text}
        </a>
      ) : (
        text
      ),
    );

  return (
    <article class="scrolls abstract" tabIndex={0}>
      <h2 lang={language ?? undefined}>{title ? linked('title') : id}</h2>
      <p class="muted citation">
        <span>
          {facts(journal, year, language && languageName(language), title && id !== pmid && id !== doi && id)}
        </span>
        {pmid && <Outside href={`https://pubmed.ncbi.nlm.nih.gov/${encodeURIComponent(pmid)}/`}>PMID {pmid}</Outside>}
        {doi && <Outside href={`https://doi.org/${encodeURIComponent(doi)}`}>{doi}</Outside>}
      </p>
      {!text && <p class="muted">No abstract came with this record.</p>}
      {text && sentences.length === 0 && <p class="muted">Only English and French are analysed.</p>}
      {text &&
        passages(text.length, sentences).map(({ start, end, sentences: run }) => {
          const { section, source } = run.at(0) ?? {};
          const least = Math.min(...run.map(({ probability }) => probability));
          const quoted = run.find((sentence) => `${sentence.start}` === sought);
          const from = end - text.slice(start, end).trimStart().length;
          return (
            <div key={start} class="passage" data-section={section}>
              <div>
                {section && <SectionLabel section={section} />}
                {section && (
                  <small title={source === 'model' ? 'The probability of the least certain sentence' : undefined}>
                    {source === 'heading' ? 'by heading' : `model, ${percent(least)}`}
                  </small>
                )}
              </div>
              <p lang={language ?? undefined}>
                {linked('text', from, quoted?.start ?? end)}
                {quoted && <mark ref={bringIntoSight}>{linked('text', quoted.start, quoted.end)}</mark>}
                {quoted && linked('text', quoted.end, end)}
              </p>
            </div>
          );
        })}
    </article>
  );
}

function Outside({ href, children }: { href: string; children: ComponentChildren }): JSX.Element {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children} ↗
    </a>
  );
}
