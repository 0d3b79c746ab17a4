import type { ResultOf } from 'gql.tada';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { refresh } from '../api/use-query.js';
import type { View } from '../view/view.js';

const POLL_PAUSE = 300;

const IMPORT = graphql(`
  query Import($id: ID!) {
    import(id: $id) {
      state
      progress
      failure
      report {
        records {
          seen
          read
          merged
          skipped
          deleted
          withoutAbstract
        }
        documents {
          added
          replaced
          unchanged
          deleted
        }
        problems {
          file
          place
          cause
        }
        leftOut {
          id
          language
        }
      }
    }
  }
`);

type Known = NonNullable<ResultOf<typeof IMPORT>['import']>;

/** `lost`: the server cannot say how it ended. */
export type Import = Omit<Known, 'state'> & { state: Known['state'] | 'lost' };

const STARTED: Import = { state: 'running', progress: 0, failure: null, report: null };
const FORGOTTEN = 'The server has restarted since. If documents are missing, add the files again: that is always safe.';

/** Follows an import to its end, whichever page is open, and then refreshes that page. */
export function useImport(view: View): Import | undefined {
  // Links within the corpus may drop the import from the address.
  const named = useRef(view);
  if (view.import || view.corpus !== named.current.corpus) named.current = view;
  const id = named.current.import;
  const [latest, setLatest] = useState<Import>();
  useEffect(() => {
    setLatest(id ? STARTED : undefined);
    const controller = new AbortController();
    const fail = (failure: string): void => setLatest({ ...STARTED, state: 'lost', failure });
    async function poll(id: string): Promise<void> {
      const { import: found } = await ask(IMPORT, { id }, controller.signal);
      if (!found) return fail(FORGOTTEN);
      setLatest(found);
      if (found.state !== 'running') return refresh();
      await new Promise((resolve) => setTimeout(resolve, POLL_PAUSE));
      return poll(id);
    }
    if (id) poll(id).catch(({ message }: Error) => fail(message));
    return () => controller.abort();
  }, [id]);
  return latest;
}
