import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express } from 'express';
import graphqlUploadExpress from 'graphql-upload/graphqlUploadExpress.mjs';
import { publicError } from '../format-error.js';
import { LIMITS } from '../limits.js';
import { Batcher } from '../schema/batcher.js';
import { limitQuery, limitUpload } from './limit-request.js';
import { pages } from './pages.js';
import { refuseForeign } from './refuse-foreign.js';
import { refuse } from './refuse.js';
import { requireToken } from './require-token.js';

export interface Access {
  /** Requests to the API must bear it. */
  token?: string;
  /** Names under which the server may be reached, besides its own address and localhost. */
  allowedHosts?: readonly string[];
  /** Sites whose pages may call the API, such as `https://example.org`. */
  allowedOrigins?: readonly string[];
}

export function createApp(apollo: ApolloServer<Batcher>, access: Access): Express {
  const { token, allowedHosts = [], allowedOrigins = [] } = access;
  const app = express().disable('x-powered-by').disable('etag');
  app.use(refuseForeign(allowedHosts, allowedOrigins));
  if (allowedOrigins.length > 0) app.use(cors({ origin: [...allowedOrigins] }));
  app.get('/health', (_, response) => void response.json({ status: 'ok' }));
  app.get('/graphql', (request, response, next) =>
    request.query.query === undefined && request.accepts(['json', 'html']) === 'html'
      ? response.redirect('graphiql')
      : next(),
  );
  if (token) app.all('/graphql', requireToken(token));
  app.all(
    '/graphql',
    limitUpload,
    express.json({ limit: LIMITS.bodyBytes }),
    graphqlUploadExpress({ maxFieldSize: LIMITS.bodyBytes, maxFiles: LIMITS.uploadFiles }),
    limitQuery,
    (request, _, next) => ((request.body ??= {}), next()), // Express 5 gives no body where Apollo expects an empty one.
    expressMiddleware(apollo, { context: async () => new Batcher() }),
  );
  app.use(pages());
  app.use((_, response) => refuse(response, 404, 'NOT_FOUND', 'The dashboard is at /, and the API at /graphql.'));
  return app.use(explainFailure);
}

/** The body parsers throw errors that carry their HTTP status. */
const explainFailure: ErrorRequestHandler = (error: Error & { status?: number; type?: string }, _, response, next) => {
  const { status = 500, type, message } = error;
  if (response.headersSent) next(error);
  else if (status >= 500) response.status(500).json({ errors: [publicError(error)] });
  else if (type !== 'entity.too.large') refuse(response, status, status === 413 ? 'LIMIT' : 'BAD_REQUEST', message);
  else
    refuse(
      response,
      status,
      'LIMIT',
      `A body may be at most ${LIMITS.bodyBytes / 2 ** 20} MB. Upload larger input as a file.`,
    );
};
