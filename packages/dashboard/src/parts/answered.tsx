import type { ComponentChildren, JSX } from 'preact';
import { refresh, type Answer } from '../api/use-query.js';
import { Empty } from './empty.js';

interface Props<Data> {
  answer: Answer<Data>;
  children: (data: Data) => ComponentChildren;
  /** A way out of a failure, besides trying again. */
  remedy?: ComponentChildren;
}

/** Shows an answer, or the wait for it, or its failure. An outdated answer stays, dimmed, until the next one comes. */
export function Answered<Data>({ answer: { data, failure, isLoading }, children, remedy }: Props<Data>): JSX.Element {
  return (
    <div class="answer" aria-busy={isLoading}>
      {failure ? (
        <Empty title="This could not be shown">
          <p role="alert">{failure}</p>
          <button onClick={refresh}>Try again</button>
          {remedy}
        </Empty>
      ) : data ? (
        children(data)
      ) : (
        <p class="loading" role="status">
          Loading…
          <small>The first look at a large corpus takes longest.</small>
        </p>
      )}
    </div>
  );
}
