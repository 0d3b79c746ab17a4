import type { JSX } from 'preact';
import type { Decidable, Decisions } from './decisions.js';

const BUTTONS = [
  { verdict: 'accepted', verb: 'Accept', path: 'M3 8.5l3.5 3.5L13 4.5' },
  { verdict: 'rejected', verb: 'Reject', path: 'M4 4l8 8M12 4l-8 8' },
] as const;

interface Props {
  term: Decidable;
  decisions: Decisions;
  /** Icons alone, left out of the tab order: a list has keys of its own. */
  inRow?: boolean;
}

/** Pressing the chosen one again takes the decision back. */
export function DecisionButtons({ term, decisions, inRow }: Props): JSX.Element {
  const current = decisions.verdictOf(term);
  return (
    <span class="decision">
      {BUTTONS.map(({ verdict, verb, path }) => (
        <button
          key={verdict}
          class={verdict}
          aria-label={`${verb} ${term.term}`}
          aria-pressed={current === verdict}
          title={current === verdict ? 'Take the decision back' : verb}
          tabIndex={inRow ? -1 : 0}
          onClick={() => decisions.decide(term, current === verdict ? null : verdict)}
        >
          <svg viewBox="0 0 16 16" aria-hidden>
            <path d={path} />
          </svg>
          {!inRow && verb}
        </button>
      ))}
    </span>
  );
}
