import { join } from 'node:path';
import { createBioterm, loadPlugin } from '@bioterm/engine';
import { startGateway } from '@bioterm/gateway';
import { expect, it, onTestFinished } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

// In this field, and in no other, a question is a result.
const PLUGIN = `export default { name: 'mine', features: [
  { name: 'question', needs: ['entities'], extract: (sentence, emit) => emit(sentence.text.endsWith('?') ? 'yes' : 'no') },
] };`;
const sentences = [
  { text: 'Is it so?', label: 'RESULTS' },
  { text: 'It is so.', label: 'BACKGROUND' },
];
const TRAINING = Array.from({ length: 40 }, (_, id) =>
  JSON.stringify({ id: `t${id}`, sentences: id % 2 ? sentences : sentences.toReversed() }),
).join('\n');
const ENGLISH = 'What is the cause of the asthma? We found that the mortality fell by 20% in the group (p < 0.01).';
const FRENCH =
  'Nous avons inclus des patients dans une étude. La létalité a diminué de 20 % chez les patients traités.';

function trained(...options: string[]) {
  const cwd = scratch({ 'mine.mjs': PLUGIN, 'train.jsonl': TRAINING, 'en.txt': ENGLISH, 'fr.txt': FRENCH });
  const train =
    'train sections train.jsonl --keep-duplicates --lang en --features question --plugin mine.mjs -o my.model';
  expect(bioterm([...train.split(' '), ...options], { cwd })).toMatchObject({ status: 0 });
  return cwd;
}

const OWN = ['--plugin', 'mine.mjs', '--section-model', 'my.model'];

function results(cwd: string, ...args: string[]) {
  const { stdout } = bioterm(['terms', ...args, '--sections', 'results', '--format', 'json'], { cwd });
  return JSON.parse(stdout).terms.map(({ term }) => term);
}

it("scopes terms by the user's model in its language, from files and from a store that was made without it", () => {
  const cwd = trained();
  bioterm(['corpus', 'add', 'c', 'en.txt', 'fr.txt'], { cwd });
  const french = results(cwd, 'fr.txt');
  expect(french).toContain('létalité');
  for (const input of [
    ['en.txt', 'fr.txt'],
    ['--corpus', 'c'],
  ]) {
    const own = results(cwd, ...input, ...OWN);
    expect(own).toEqual(expect.arrayContaining(['asthma', ...french]));
    expect(own).not.toContain('mortality');
    expect(results(cwd, ...input)).toContain('mortality');
  }
});

it('labels by it in the library and in GraphQL, unless a model is named', async () => {
  const cwd = trained();
  const [plugin, sectionModel] = [join(cwd, 'mine.mjs'), join(cwd, 'my.model')];
  const engine = createBioterm({ plugins: [await loadPlugin(plugin)], sectionModel });
  const [english, french] = await engine.sections([ENGLISH, FRENCH]);
  expect(english.sentences.map(({ section }) => section)).toEqual(['RESULTS', 'BACKGROUND']);
  expect(french.sentences[1].section).toBe('RESULTS');
  expect((await engine.sections({ text: ENGLISH }, { model: 'default' }))[0].sentences[1].section).toBe('RESULTS');

  const gateway = await startGateway({ port: 0, store: join(cwd, 's.db'), plugins: [plugin], sectionModel });
  onTestFinished(gateway.close);
  const query = `query ($documents: [DocumentInput!]!) {
    sections(documents: $documents) { sentences { section } }
    terms(documents: $documents, scope: { sections: [RESULTS] }) { nodes { term } }
  }`;
  const response = await fetch(`${gateway.url}graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { documents: [{ text: ENGLISH }] } }),
  });
  const { data } = await response.json();
  expect(data.sections[0].sentences).toEqual([{ section: 'RESULTS' }, { section: 'BACKGROUND' }]);
  expect(data.terms.nodes).toContainEqual({ term: 'asthma' });
  expect(data.terms.nodes).not.toContainEqual({ term: 'mortality' });
});

it('refuses to serve with a model that lacks its plugin, or that cannot tell all sections apart', () => {
  const serve = (cwd, ...options) => bioterm(['serve', '--port', '0', ...options], { cwd, timeout: 20_000 });
  expect(serve(trained(), '--section-model', 'my.model')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs the feature "question" of plugin "mine"'),
  });
  expect(serve(trained('--labels', 'results'), ...OWN)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('my.model only finds the result section'),
  });
});
