import { unwrapResolverError } from '@apollo/server/errors';
import { BiotermError } from '@bioterm/core';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { rewordAdvice } from './reword-advice.js';

/** What a client may know of a failure. Any but a user's fault goes to the server's log alone. */
export function publicError(error: unknown): { message: string; extensions: { code: string } } {
  if (error instanceof BiotermError) {
    return {
      message: rewordAdvice(error.message),
      extensions: { code: error.code === 'USAGE' ? 'BAD_USER_INPUT' : error.code },
    };
  }
  console.error('bioterm: internal error:', error);
  return {
    message: "Internal error. The server's log has the details.",
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  return cause instanceof GraphQLError ? formatted : { ...formatted, ...publicError(cause) };
}
