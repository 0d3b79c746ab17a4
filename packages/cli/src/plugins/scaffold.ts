import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, symlink, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BiotermError } from '@bioterm/core';

const TEMPLATE = fileURLToPath(new URL('../../templates/plugin/', import.meta.url));
const PLACEHOLDER = 'plugin-name';

/** The plugin's types and its test come from this installation. They are linked as npm would, so nothing is fetched. */
const LINKED = ['@bioterm/core', '@bioterm/engine'];

export async function scaffold(name: string): Promise<void> {
  if (!/^[a-z][a-z0-9-]*$/.test(name)) {
    throw new BiotermError('USAGE', 'Name a plugin with lower-case letters, digits and hyphens, as in "my-measure".');
  }
  const { createBioterm } = await import('@bioterm/engine');
  if (createBioterm().registry.ownerOf('measures', name))
    throw new BiotermError('USAGE', `A built-in measure is named "${name}". Choose another name.`);
  if (existsSync(name)) throw new BiotermError('OUTPUT', `${name} already exists. Choose another name.`);

  await mkdir(join(name, 'node_modules', '@bioterm'), { recursive: true });
  const folder = await realpath(name);
  for (const file of await readdir(TEMPLATE)) {
    await writeFile(join(folder, file), (await readFile(join(TEMPLATE, file), 'utf8')).replaceAll(PLACEHOLDER, name));
  }
  const devDependencies: Record<string, string> = {};
  for (const dependency of LINKED) {
    const root = fileURLToPath(new URL('..', import.meta.resolve(dependency)));
    await symlink(root, join(folder, 'node_modules', dependency), 'junction');
    devDependencies[dependency] = `file:${relative(folder, root).replaceAll(sep, '/')}`;
  }
  const manifest = {
    name,
    version: '0.1.0',
    type: 'module',
    exports: './index.ts',
    scripts: { test: 'node --test' },
    devDependencies,
  };
  await writeFile(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
