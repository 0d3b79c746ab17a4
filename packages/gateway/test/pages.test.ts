import { afterAll, expect, it } from 'vitest';
import { startServer } from './server.js';

const server = await startServer();
afterAll(server.close);

it('serves the licence notices of the libraries inside the dashboard', async () => {
  const notices = await (await fetch(`${server.url}licences.txt`)).text();
  for (const name of ['preact', '@urql/core', '@observablehq/plot', 'd3-scale'])
    expect(notices).toContain(`## ${name} - `);
  expect(notices).toContain('Permission is hereby granted');
});

it('allows inline scripts to GraphiQL alone', async () => {
  const policyOf = async (path) =>
    (await fetch(server.url + path, { method: 'HEAD' })).headers.get('content-security-policy');
  expect(await policyOf('graphiql')).toMatch(/^default-src 'self'.*script-src 'self' 'unsafe-inline'/);
  expect(await policyOf('')).toMatch(/^default-src 'self'(?!.*script-src)/);
});
