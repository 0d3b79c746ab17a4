import type { JSX } from 'preact';
import { Failure } from '../parts/failure.js';
import type { Decisions } from './decisions.js';

/** Stays until it is dismissed, as the curator may be many terms further by then. */
export function Unsaved({ decisions: { unsaved } }: { decisions: Decisions }): JSX.Element | null {
  if (!unsaved.value) return null;
  const { terms, cause } = unsaved.value;
  return (
    <div class="unsaved card">
      <Failure message={`No decision was saved on ${terms.map((term) => `“${term}”`).join(', ')}. ${cause}`} />
      <button onClick={() => (unsaved.value = undefined)}>Dismiss</button>
    </div>
  );
}
