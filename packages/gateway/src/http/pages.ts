import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import express, { type RequestHandler } from 'express';

/** Holds a page to this server: it can load nothing from elsewhere, send nothing there, and be framed by no site. */
const POLICY =
  "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'";

/** GraphiQL comes as one file with its scripts inside. */
const INLINE_SCRIPTS = "; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:";

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/** The dashboard at `/` and GraphiQL at `/graphiql`. They hold no data, so they need no token. */
export function pages(): RequestHandler {
  const dashboard = dirname(createRequire(import.meta.url).resolve('@bioterm/dashboard/index.html'));
  return express
    .Router({ strict: true })
    .get('/graphiql', async (_, response) => {
      const { GRAPHIQL_PAGE } = await import('./graphiql-page.js'); // 9 MB, which most servers never need.
      response.set({ ...HEADERS, 'Content-Security-Policy': POLICY + INLINE_SCRIPTS }).send(GRAPHIQL_PAGE);
    })
    .use(express.static(dashboard, { setHeaders: (response) => response.set(HEADERS) }));
}
