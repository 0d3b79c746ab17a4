import type { JSX } from 'preact';
import { hrefWith } from '../view/navigation.js';
import { number, rounded } from '../view/wording.js';
import { DecisionButtons } from './decision-buttons.js';
import type { Decisions } from './decisions.js';
import type { TermList } from './term-list.js';

interface Props {
  terms: TermList;
  selected?: string;
  decisions: Decisions;
}

export function TermTable({ terms, selected, decisions }: Props): JSX.Element {
  const { nodes, measure, languages, tokenCount, againstTokenCount } = terms;
  const best = Math.max(...nodes.map(({ score }) => score));
  const tabStop = nodes.find(({ id }) => id === selected) ?? nodes[0];
  // The sizes are those of all languages together, so they give a term's rate only where there is one.
  const sizeRatio = languages.length === 1 && againstTokenCount ? againstTokenCount / tokenCount : undefined;
  return (
    <table class="terms">
      <thead>
        <tr>
          <th>#</th>
          <th class="name">Term</th>
          <th title={measure}>Score</th>
          <th>Documents</th>
          <th class="mentions">Mentions</th>
          {againstTokenCount !== null && <th title="Mentions in the text that this is set against">Against</th>}
          {sizeRatio && <th title="Mentions per word here, over those per word in the other text">Ratio</th>}
          <th>Decision</th>
        </tr>
      </thead>
      <tbody>
        {nodes.map((term) => (
          <tr key={term.id} data-decision={decisions.verdictOf(term)}>
            <td class="muted">{number(term.rank)}</td>
            <th class="name" scope="row">
              <a
                href={hrefWith({ term: term.id })}
                lang={term.language}
                aria-current={term.id === selected}
                tabIndex={term === tabStop ? 0 : -1}
              >
                {term.term}
              </a>
              {term.language !== languages[0] && <span class="badge">{term.language}</span>}
              {term.match && <span class={`badge ${term.match.status}`}>{term.match.status}</span>}
            </th>
            <td class="score">
              {rounded(term.score)}
              <span class="bar" style={{ '--share': best > 0 ? term.score / best : 0 }} />
            </td>
            <td>{number(term.documentFrequency)}</td>
            <td class="mentions">{number(term.frequency)}</td>
            {againstTokenCount !== null && <td>{number(term.against?.frequency ?? 0)}</td>}
            {sizeRatio && (
              <td>
                {term.against?.frequency
                  ? `×${((sizeRatio * term.frequency) / term.against.frequency).toFixed(1)}`
                  : 'only here'}
              </td>
            )}
            <td>
              <DecisionButtons {...{ term, decisions }} inRow />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
