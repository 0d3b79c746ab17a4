import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, ROOT), 'utf8'));
const root = read('package.json');
const packages = readdirSync(new URL('packages', ROOT)).map((name) => read(`packages/${name}/package.json`));

// The root package carries the others inside it, so npm installs only what the root lists.
it('lists at the root exactly what the packages need at run time', () => {
  const needed = packages
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@bioterm/'));
  const lines = (entries) => [...new Set(entries.map((entry) => entry.join(' ')))].sort();
  expect(lines(Object.entries(root.dependencies))).toEqual(lines(needed));
});

it('gives every package the version of the root', () => {
  expect(new Set(packages.map(({ version }) => version))).toEqual(new Set([root.version]));
});
