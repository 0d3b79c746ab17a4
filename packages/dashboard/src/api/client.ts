import { Client, fetchExchange, type AnyVariables, type OperationResult, type TypedDocumentNode } from '@urql/core';
import { isLocked, token } from './token.js';

const UNREACHABLE = 'The server does not answer. Check that “bioterm serve” is still running.';

const client = new Client({
  url: 'graphql',
  exchanges: [fetchExchange],
  preferGetMethod: false,
  fetchOptions: () => ({
    headers: { 'apollo-require-preflight': 'true', ...(token() && { authorization: `Bearer ${token()}` }) },
  }),
});

let lastInTurn: Promise<unknown> = Promise.resolve();

/** Sends a query after the changes made in turn. Once it is aborted, it never settles. */
export async function ask<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  abort?: AbortSignal,
): Promise<Data> {
  await lastInTurn;
  const result = await new Promise<OperationResult<Data>>((resolve) => {
    if (abort?.aborted) return;
    const { unsubscribe } = client.query(query, variables).subscribe(resolve);
    abort?.addEventListener('abort', unsubscribe);
  });
  return dataOf(result);
}

/** Sends a mutation. Files among its variables make it a multipart request. */
export async function change<Data, Variables extends AnyVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(await client.mutation(mutation, variables));
}

/** For quick mutations whose order matters. The browser warns of leaving the page before they are stored. */
export const changeInTurn: typeof change = (mutation, variables) => {
  const warn = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warn);
  const changed = lastInTurn.then(() => change(mutation, variables));
  lastInTurn = Promise.allSettled([changed]).then(() => removeEventListener('beforeunload', warn));
  return changed;
};

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (!error) return data as Data;
  const [first] = error.graphQLErrors;
  if (first?.extensions.code === 'UNAUTHENTICATED') isLocked.value = true;
  throw new Error(first?.message ?? UNREACHABLE);
}
