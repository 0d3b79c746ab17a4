import { signal } from '@preact/signals';
import type { AnyVariables, TypedDocumentNode } from '@urql/core';
import { useEffect, useState } from 'preact/hooks';
import { ask } from './client.js';

export interface Answer<Data> {
  /** While loading, the answer to the question before. */
  data?: Data;
  failure?: string;
  isLoading: boolean;
}

const revision = signal(0);

/** Asks every query on the page again. */
export function refresh(): void {
  revision.value++;
}

/** The answer to the latest variables. Earlier requests are dropped. */
export function useQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Answer<Data> {
  const question = JSON.stringify([revision.value, variables]);
  const [latest, setLatest] = useState<{ question?: string; data?: Data; failure?: string }>({});
  useEffect(() => {
    const controller = new AbortController();
    ask(query, variables, controller.signal).then(
      (data) => setLatest({ question, data }),
      ({ message }: Error) => setLatest({ question, failure: message }),
    );
    return () => controller.abort();
  }, [query, question]);
  const isLoading = latest.question !== question;
  return { data: latest.data, failure: isLoading ? undefined : latest.failure, isLoading };
}
