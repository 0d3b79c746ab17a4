import { request } from 'node:http';
import { startGateway } from '@bioterm/gateway';
import { afterAll, describe, expect, it } from 'vitest';
import { startServer } from './server.js';

const server = await startServer();
const guarded = await startServer({
  token: 'secret',
  allowedHosts: ['terms.example'],
  allowedOrigins: ['https://app.example'],
});
afterAll(() => Promise.all([server.close(), guarded.close()]));

/** `fetch` would not send a Host of our choosing, nor a length without its body. */
function statusOf(url, headers, method = 'GET') {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers }, ({ statusCode }) => (sent.destroy(), resolve(statusCode)));
    sent.on('error', reject).flushHeaders();
  });
}

describe('access', () => {
  it.each(['0.0.0.0', '::', ''])('needs a token on host %j', async (host) => {
    await expect(startGateway({ host, port: 0, store: server.store })).rejects.toThrow(/needs a token/);
  });

  it.each(['', 'health', 'graphql?query={__typename}', 'graphiql'])(
    'refuses a foreign Host or Origin at /%s',
    async (path) => {
      expect(await statusOf(server.url + path, { host: 'terms.example' })).toBe(403);
      expect(await statusOf(server.url + path, { host: '127.0.0.1.terms.example' })).toBe(403);
      for (const origin of ['https://app.example', 'null', 'http://127.0.0.1:1']) {
        expect(await statusOf(server.url + path, { origin })).toBe(403);
      }
    },
  );

  it('lets in its own pages, and those that are allowed', async () => {
    expect(await statusOf(`${server.url}health`, { origin: new URL(server.url).origin })).toBe(200);
    expect(await statusOf(`${guarded.url}health`, { host: 'terms.example:8080' })).toBe(200);
    const response = await fetch(`${guarded.url}health`, { headers: { origin: 'https://app.example' } });
    expect(response.headers.get('access-control-allow-origin')).toBe('https://app.example');
  });

  it('asks for the token, however the path is spelled', async () => {
    expect(await guarded.post('{ merges { name } }', {}, { authorization: 'Bearer wrong' })).toMatchObject({
      status: 401,
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });
    expect(await statusOf(`${guarded.url}GraphQL/?query={merges{name}}`, { 'apollo-require-preflight': '1' })).toBe(
      401,
    );
    expect((await guarded.post('{ merges { name } }', {}, { authorization: 'Bearer secret' })).status).toBe(200);
  });
});

describe('limits', () => {
  const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join(' ');
  const nest = (depth) => (depth === 0 ? { name: 'frequency' } : { name: 'nested', of: [nest(depth - 1)] });
  const RANK =
    'query ($documents: [DocumentInput!]! = [], $measure: MeasureInput, $first: Int, $after: String) { terms(documents: $documents, measure: $measure, first: $first, after: $after) { totalCount } }';

  it.each([
    ['page size', RANK, { first: 1001 }, 'LIMIT', /at most 1000/],
    ['a negative page size', RANK, { first: -1 }, 'BAD_USER_INPUT', /negative/],
    ['a made-up cursor', RANK, { after: 'x' }, 'BAD_USER_INPUT', /endCursor/],
    ['documents', RANK, { documents: Array(10_001).fill({ text: 'a' }) }, 'LIMIT', /at most 10000/],
    ['document size', RANK, { documents: [{ text: 'a'.repeat(6e6) }] }, 'LIMIT', /Document 1/],
    ['body size', RANK, { documents: [{ text: 'a'.repeat(34e6) }] }, 'LIMIT', /32 MB/],
    ['measure size', RANK, { measure: { name: 'vote', of: Array(20).fill(nest(0)) } }, 'LIMIT', /20 names/],
    ['measure nesting', RANK, { measure: nest(500) }, 'LIMIT', /nest at most/],
    ['an unknown measure', RANK, { measure: { name: 'c-valeu' } }, 'BAD_USER_INPUT', /Did you mean "c-value"/],
    [
      'a model path',
      '{ sections(documents: [], model: "model.crf") { id } }',
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /SectionModel/,
    ],
    [
      'aliases',
      `{ ${repeat(31, (at) => `a${at}: merges { name }`)} }`,
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /Aliases limit/,
    ],
    ['fields', `{ ${repeat(600, () => '__typename')} }`, {}, 'LIMIT', /500 fields/],
    [
      'depth',
      `{ __type(name: "Term") { ${'ofType {'.repeat(12)} name ${'}'.repeat(12)} } }`,
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /depth limit/,
    ],
    ['bracket nesting', `{ terms(documents: ${'['.repeat(40_000)}) { totalCount } }`, {}, 'GRAPHQL_PARSE_FAILED', /./],
    [
      'cost, also through variables',
      'query ($n: Int) { corpus(name: "a") { terms(first: $n) { nodes { evidence(first: 100) { document { text } } } } } }',
      { n: 1000 },
      'LIMIT',
      /costs \d+/,
    ],
  ])('refuses %s', async (_, query, variables, code, message) => {
    const { errors } = await server.post(query, variables);
    expect(errors[0]).toMatchObject({ message: expect.stringMatching(message), extensions: { code } });
    expect(errors[0].extensions).not.toHaveProperty('stacktrace');
  });

  it('refuses a large upload before reading it', async () => {
    const headers = { 'content-type': 'multipart/form-data; boundary=x', 'content-length': 2 ** 30 };
    expect(await statusOf(server.endpoint, headers, 'POST')).toBe(413);
  });

  it('refuses imports past the queue, and completes those before', async () => {
    const add = (at) =>
      `a${at}: addDocuments(corpus: "queue", documents: [{ text: "Paper ${at}." }], wait: false) { id }`;
    const { errors } = await server.post(`mutation { ${repeat(9, add)} }`);
    expect(errors).toMatchObject([{ path: ['a8'], extensions: { code: 'BUSY' } }]);
    const count = async () => (await server.ask('{ corpus(name: "queue") { documentCount } }')).corpus?.documentCount;
    await expect.poll(count, { timeout: 30_000 }).toBe(8);
  });

  it("takes an upload's name for no path", async () => {
    const { data } = await server.upload(
      'mutation ($files: [Upload!]!) { addFiles(corpus: "named", files: $files) { corpus } }',
      { [server.store]: 'Asthma is common.' },
    );
    const { corpus } = await server.ask(
      'query ($corpus: String!) { corpus(name: $corpus) { documents { nodes { text } } } }',
      data.addFiles,
    );
    expect(corpus.documents.nodes).toEqual([{ text: 'Asthma is common.' }]);
  });
});
