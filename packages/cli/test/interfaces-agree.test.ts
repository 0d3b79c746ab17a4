import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBioterm, loadPlugin } from '@bioterm/engine';
import { startGateway } from '@bioterm/gateway';
import { expect, it, onTestFinished } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

const EXAMPLE = fileURLToPath(new URL('../../../examples/asthma.jsonl', import.meta.url));
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const documents = jsonLines(readFileSync(EXAMPLE, 'utf8'));

async function serve(folder, plugins = []) {
  const { url, close } = await startGateway({ port: 0, store: join(folder, 'bioterm.db'), plugins });
  onTestFinished(close);
  return async (query, variables) => {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    };
    const { data, errors } = await (await fetch(`${url}graphql`, request)).json();
    expect(errors).toBeUndefined();
    return data;
  };
}

it("gives the paper's 19 lists and a plugin's alike through the command, the library, GraphQL and the store", async () => {
  const folder = scratch({
    'plugin.mjs': "export default { name: 'p', weightings: [{ name: 'count', weigh: (_, d) => d.count }] };",
  });
  const plugin = join(folder, 'plugin.mjs');
  const ask = await serve(folder, [plugin]);
  const engine = createBioterm({ plugins: [await loadPlugin(plugin)] });
  bioterm(['corpus', 'add', 'asthma', EXAMPLE], { cwd: folder });

  const merged = ['okapi', 'tfidf', 'f-ocapi', 'f-tfidf-c', 'c-okapi', 'c-tfidf'].flatMap((name) =>
    ['max', 'sum', 'average'].map((merge) => ({ name, merge })),
  );
  const FIELDS =
    '{ measure nodes { rank term score frequency documentFrequency language variants { text frequency } } }';
  const QUERY = `query ($documents: [DocumentInput!]!, $measure: MeasureInput, $multiWord: Boolean) {
    terms(documents: $documents, measure: $measure, multiWord: $multiWord, first: 40) ${FIELDS}
    corpus(name: "asthma") { terms(measure: $measure, multiWord: $multiWord, first: 40) ${FIELDS} } }`;
  for (const [at, measure] of [{ name: 'c-value' }, ...merged, { name: 'termhood' }, { name: 'count' }].entries()) {
    const multiWord = at % 2 === 1;
    const { terms, corpus } = await ask(QUERY, { documents, measure, multiWord });
    const expected = { measure: terms.measure, terms: terms.nodes };
    expect(terms.nodes).toHaveLength(40);
    expect(corpus.terms).toEqual(terms);
    expect(await engine.terms(documents, { measure, multiWord, top: 40 })).toMatchObject(expected);
    const options = ['--measure', terms.measure, '--top', '40', '--format', 'json', '--plugin', plugin];
    const { stdout } = bioterm(['terms', EXAMPLE, ...options, ...(multiWord ? ['--multi-word'] : [])]);
    expect(JSON.parse(stdout)).toMatchObject(expected);
  }
}, 240_000);

it('lists the same plugins through the command and GraphQL', async () => {
  const cwd = scratch({
    'p.mjs': `export default { name: 'p', merges: [{ name: 'm', merge: () => 1 }],
      combiners: [{ name: 'c', combine: ([a]) => a }], features: [{ name: 'f', extract() {} }] };`,
  });
  const ask = await serve(cwd, [join(cwd, 'p.mjs')]);
  const lists = await ask(
    `{ ${['merges', 'combiners', 'features'].map((kind) => `${kind} { name description plugin }`)} }`,
  );
  expect(lists.features.at(-1)).toEqual({ name: 'f', description: '', plugin: 'p' });
  expect(JSON.parse(bioterm(['plugins', '--plugin', 'p.mjs', '--format', 'json'], { cwd }).stdout)).toMatchObject(
    lists,
  );
});

it('labels sections alike through the command, the library and GraphQL', async () => {
  const ask = await serve(scratch());
  const { sections } = await ask(
    `query ($documents: [DocumentInput!]!) {
      sections(documents: $documents) { id text language sentences { text start end section tag probability source } } }`,
    { documents },
  );
  expect(sections).toHaveLength(documents.length);
  expect(await createBioterm().sections(documents)).toMatchObject(sections);
  expect(jsonLines(bioterm(['sections', EXAMPLE, '--format', 'jsonl']).stdout)).toMatchObject(sections);
});
