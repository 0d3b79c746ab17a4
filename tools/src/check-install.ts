// Installs bioterm as strangers do, each time into an empty folder, and uses it there. Run it through npm, from the
// root of a built clone: `npm run check:install`. The git route installs what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './command.js';
import { codeBlocks } from './code-blocks.js';
import { Server } from './server.js';

const LARGEST_TARBALL = 20 * 2 ** 20;

interface Packed {
  name: string;
  filename: string;
  size: number;
}

const scratch = scratchFolder();
const node = (cwd: string, ...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
const npm = (cwd: string, ...args: string[]): string => node(cwd, process.env.npm_execpath ?? 'npm', ...args);

function pack(...options: string[]): Packed[] {
  const printed = npm('.', 'pack', '--json', '--foreground-scripts=false', '--pack-destination', scratch, ...options);
  return JSON.parse(printed) as Packed[];
}

function install(name: string, ...args: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(folder, 'install', '--prefer-offline', ...args);
  return folder;
}

function runExamples(readme: string, folder: string): void {
  for (const code of codeBlocks(readme, 'js')) node(folder, '--input-type=module', '--eval', code);
}

async function useProduct(folder: string): Promise<void> {
  copyFileSync('examples/asthma.jsonl', join(folder, 'asthma.jsonl'));
  const bioterm = (...args: string[]): string => npm(folder, 'exec', '--offline', '--', 'bioterm', ...args);
  assert.match(bioterm('sections', 'asthma.jsonl', '--format', 'jsonl'), /"RESULTS"/);
  assert.match(bioterm('terms', 'asthma.jsonl'), /lung function/);
  bioterm('corpus', 'add', 'asthma', 'asthma.jsonl');
  bioterm('plugins', 'new', 'mine');
  npm(join(folder, 'mine'), 'test');
  runExamples('README.md', folder);

  const server = await Server.start(join(folder, 'bioterm.db'), join(folder, 'node_modules/bioterm/dist/bin.js'));
  try {
    const script = /<script[^>]* src="\.?\/?([^"]+)"/.exec(await server.send(''))?.[1] ?? assert.fail('No dashboard.');
    assert.equal((await fetch(server.url + script)).status, 200);
    assert.match(await server.send('graphiql'), /GraphiQL/);
    assert.match(
      JSON.stringify(await server.ask('{ corpus(name: "asthma") { terms { nodes { term } } } }')),
      /lung function/,
    );
  } finally {
    await server.stop();
  }
}

/** Each package gets a folder with only what it declares and its examples import, so an import that it forgot to declare fails. */
function usePackages(): void {
  const tarballs = new Map(
    pack('--workspace', 'packages').map(({ name, filename }) => [name, join(scratch, filename)]),
  );
  const withSiblings = (name: string): string[] => {
    const manifest = readFileSync(`packages/${name.split('/')[1]}/package.json`, 'utf8');
    const { dependencies = {} } = JSON.parse(manifest) as { dependencies?: object };
    return [
      name,
      ...Object.keys(dependencies)
        .filter((other) => tarballs.has(other))
        .flatMap(withSiblings),
    ];
  };
  for (const folder of readdirSync('packages')) {
    const name = `@bioterm/${folder}`;
    const readme = `packages/${folder}/README.md`;
    const inExamples =
      codeBlocks(readme, 'js')
        .join()
        .match(/@bioterm\/[\w-]+/g) ?? [];
    const [tarball, ...siblings] = [...new Set([name, ...inExamples].flatMap(withSiblings))].map(
      (needed) => tarballs.get(needed) ?? needed,
    );
    npm('.', 'exec', '--', 'publint', '--strict', tarball);
    // The command and the dashboard have nothing to import.
    if (folder !== 'cli' && folder !== 'dashboard') npm('.', 'exec', '--', 'attw', tarball, '--profile', 'esm-only');
    runExamples(readme, install(folder, '--ignore-scripts', tarball, ...siblings));
    console.log(`${name} installs alone, and its examples run.`);
  }
}

const [{ filename, size }] = pack();
assert.ok(size <= LARGEST_TARBALL, `The tarball has ${size} bytes.`);
// Without install scripts, nothing can be compiled or downloaded.
await useProduct(install('from tarball', '--ignore-scripts', join(scratch, filename)));
console.log(`The tarball (${(size / 2 ** 20).toFixed(1)} MB) installs and runs.`);
await useProduct(install('from git', `git+${pathToFileURL(resolve('.')).href}`));
console.log('The git URL installs and runs.');
usePackages();
