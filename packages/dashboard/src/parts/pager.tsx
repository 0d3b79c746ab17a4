import type { JSX } from 'preact';
import { hrefWith } from '../view/navigation.js';
import type { View } from '../view/view.js';

/** A cursor leads only forwards, so the way back is remembered: by cursor, that of the page before. */
const cursorBefore = new Map<string, string | undefined>();

interface Props {
  after?: string;
  next?: string;
  viewAfter: (cursor?: string) => View;
}

export function Pager({ after, next, viewAfter }: Props): JSX.Element {
  if (next && next !== after) cursorBefore.set(next, after);
  return (
    <nav class="pager" aria-label="Pages of the list">
      {after && (
        <a href={hrefWith(viewAfter(cursorBefore.get(after)))}>← {cursorBefore.has(after) ? 'Previous' : 'First'}</a>
      )}
      {next && <a href={hrefWith(viewAfter(next))}>Next →</a>}
    </nav>
  );
}
