import type { JSX } from 'preact';
import { pieces } from '../parts/pieces.js';
import { SectionLabel } from '../parts/section-label.js';
import { hrefWith } from '../view/navigation.js';
import { facts } from '../view/wording.js';
import type { TermDetail } from './term-detail.js';

/** Each leads to its place in the abstract. */
export function Sentences({ id, language, evidence }: TermDetail): JSX.Element {
  return (
    <section>
      <h3>Sentences</h3>
      <ul class="sentences">
        {evidence.map(({ text, start, field, section, mentions, document, documentId, year }) => {
          const source = facts(document?.pmid ? `PMID ${document.pmid}` : documentId, year, document?.title);
          const place = { document: document?.key ?? undefined, sentence: field === 'text' ? `${start}` : undefined };
          return (
            <li key={[place.document, field, start].join()}>
              <p lang={language}>
                {pieces(text, start, mentions).map((piece) => (piece.span ? <mark>{piece.text}</mark> : piece.text))}
              </p>
              <div class="source">
                <SectionLabel section={section} />
                {document ? <a href={hrefWith({ page: 'documents', term: id, ...place })}>{source}</a> : source}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
