import { spawnSync } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

const TEXT = 'Budesonide relieves severe asthma. Severe asthma is rare.';
const example = (name) => readFileSync(new URL(`../../../examples/plugins/${name}`, import.meta.url));

function best(cwd, ...options) {
  const { stdout, stderr } = bioterm(['terms', '-', '--format', 'json', '-q', ...options], { cwd, input: TEXT });
  expect(stderr).toBe('');
  return JSON.parse(stdout).terms[0];
}

it('scaffolds a plugin that type-checks, passes its test and runs', () => {
  const cwd = scratch();
  expect(bioterm(['plugins', 'new', 'mine'], { cwd }).status).toBe(0);
  const node = (...args) => spawnSync(process.execPath, args, { cwd: join(cwd, 'mine'), encoding: 'utf8' });
  expect(node('--test', '--test-reporter=tap')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('# pass 1'),
  });
  expect(node(createRequire(import.meta.url).resolve('typescript/bin/tsc'))).toMatchObject({ status: 0, stdout: '' });
  expect(best(cwd, '--plugin', './mine', '--measure', 'mine')).toMatchObject({ term: 'severe asthma', score: 2 });
  expect(bioterm(['plugins', 'new', 'mine'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists'),
  });
});

it('injects a service into a TypeScript class, with nothing installed beside it', () => {
  const cwd = scratch({ 'drugs.ts': example('drugs.ts') });
  expect(best(cwd, '--plugin', 'drugs.ts', '--measure', 'drug-names')).toMatchObject({ term: 'budesonide', score: 1 });
});

it("loads the files and packages that a config file lists, from that file's folder and each once", () => {
  const cwd = scratch({
    'team/bioterm.config.json': '\uFEFF{ "plugins": ["./mine/spread.mjs", "longest"] }',
    'team/mine/spread.mjs': example('spread.mjs'),
    'team/node_modules/longest/package.json': '{ "name": "longest", "main": "main.cjs" }',
    'team/node_modules/longest/main.cjs':
      "module.exports = { name: 'l', measures: [{ name: 'longest', score: (t) => t.wordCount }] };",
  });
  const env = { ...process.env, BIOTERM_CONFIG: 'team/bioterm.config.json' };
  const { measures, merges } = JSON.parse(bioterm(['plugins', '--format', 'json'], { cwd, env }).stdout);
  expect([measures.at(-1).name, merges.at(-1).name]).toEqual(['longest', 'median']);
  // Its normalised weight is 1 and it has 2 words: 2·1·2 / (1 + 2).
  const options = ['--measure', 'harmonic(log-count:median,longest)', '--plugin', 'team/node_modules/longest'];
  expect(best(cwd, ...options, '--config', env.BIOTERM_CONFIG)).toMatchObject({
    term: 'severe asthma',
    score: expect.closeTo(4 / 3),
  });
});

it('loads a scaffolded plugin that is installed as a package', () => {
  const cwd = scratch({ 'node_modules/.keep': '' });
  bioterm(['plugins', 'new', 'mine'], { cwd });
  renameSync(join(cwd, 'mine'), join(cwd, 'node_modules/mine'));
  expect(best(cwd, '--plugin', 'mine', '--measure', 'mine')).toMatchObject({ term: 'severe asthma', score: 2 });
});

it('runs no code of the working folder unless it is named', () => {
  const cwd = scratch({
    'bioterm.config.json': '{ "plugins": ["./p.mjs"] }',
    'p.mjs': "console.error('It ran.'); export default { name: 'p', measures: [] };",
  });
  expect(bioterm(['plugins'], { cwd }).stderr).toBe('');
  expect(bioterm(['plugins', '--config', 'bioterm.config.json'], { cwd }).stderr).toBe('It ran.\n');
});

it.each([
  ['a name clash', "{ name: 'p', measures: [{ name: 'okapi', score: () => 1 }] }", /"p".*"okapi" is taken by plugin/],
  ['a missing function', "{ name: 'p', measures: [{ name: 'm' }] }", /"p".*"m" needs a function named score/],
  [
    'a value for a function',
    "{ name: 'p', measures: [{ name: 'm', score: 1 }] }",
    /"p".*"m" needs a function named score/,
  ],
  ['a misspelt kind', "{ name: 'p', mesures: [] }", /"p".*Did you mean "measures"/],
  [
    'a throw',
    "{ name: 'p', measures: [{ name: 'm', score() { throw new Error('no luck'); } }] }",
    /"m" of plugin "p".*no luck/,
  ],
  ['NaN', "{ name: 'p', measures: [{ name: 'm', score: () => NaN }] }", /"m" of plugin "p".*NaN/],
  ['no lists', '42', /p\.mjs adds nothing/],
  ['a syntax error', '{ name: ', /p\.mjs failed to load/],
])('names the plugin and the cause of %s', (_, source, message) => {
  const cwd = scratch({ 'p.mjs': `export default ${source};` });
  const { status, stderr } = bioterm(['terms', '-', '--plugin', 'p.mjs', '--measure', 'm', '-q'], { cwd, input: TEXT });
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});

it.each([
  ["{ name: 'm', needs: ['context'], score: () => 1 }", 'terms', /Plugin "mine".*"context".*contexts/s],
  ["{ name: 'm', needs: 'contexts', score: () => 1 }", 'terms', /Plugin "mine".*must be an array/],
  ["{ name: 'm', expression: 'nested(tfidff)' }", 'terms', /"m" of plugin "mine".*tfidff/],
  ["{ name: 'm', expression: 'm' }", 'terms', /"m" of plugin "mine".*nest at most/],
  ["{ name: 'm', score: () => 1, explain() { throw new Error('no words'); } }", 'explain asthma', /"mine".*no words/],
])('names the plugin behind %s', (measure, command, message) => {
  const cwd = scratch({ 'mine.mjs': `export default { name: 'mine', measures: [${measure}] };` });
  const args = [...command.split(' '), '-', '--plugin', 'mine.mjs', '--measure', 'm', '-q'];
  const { status, stderr } = bioterm(args, { cwd, input: TEXT });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});
