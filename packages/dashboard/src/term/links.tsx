import type { ComponentChildren, JSX } from 'preact';
import { view } from '../view/navigation.js';
import { writeView } from '../view/view.js';
import { counted, facts, number } from '../view/wording.js';
import type { TermDetail } from './term-detail.js';

const MATCHES = { known: 'Listed under', variant: 'Written a little differently from a label of', new: 'Not listed' };

/** A term's own forms, and its place in the vocabulary. */
export function Links({ language, variants, match, relations }: TermDetail): JSX.Element {
  const concepts = (type: 'parent' | 'related'): JSX.Element[] =>
    relations
      .filter((relation) => relation.type === type)
      .map(({ id, label, sentences }) => (
        <a
          key={id}
          href={writeView({ corpus: view.value.corpus, search: label })}
          title={facts(id, sentences && counted(sentences, 'shared sentence'))}
        >
          {label} <small>{type === 'parent' ? id : sentences}</small>
        </a>
      ));
  return (
    <dl class="links">
      <Entry name="Written as">
        {variants.map(({ text, frequency }) => (
          <span key={text} lang={language}>
            {text} <small>{number(frequency)}</small>
          </span>
        ))}
      </Entry>
      {match && (
        <Entry name="Vocabulary">
          {[
            <span key="match">
              <span class={`badge ${match.status}`}>{match.status}</span> {MATCHES[match.status]}{' '}
              {match.label && <q>{match.label}</q>} <small>{match.id}</small>
            </span>,
          ]}
        </Entry>
      )}
      <Entry name="Likely parent">{concepts('parent')}</Entry>
      <Entry name="Occurs with">{concepts('related')}</Entry>
    </dl>
  );
}

function Entry({ name, children }: { name: string; children: ComponentChildren[] }): JSX.Element | null {
  return children.length === 0 ? null : (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
