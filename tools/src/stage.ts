// Makes the root the installable `bioterm` package. The built packages go into dist/node_modules, which npm packs.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.js';

interface Manifest {
  files: string[];
  exports: Record<string, string | { default: string }>;
}

/** The gateway's GraphQL types are named after its classes, which a bundler may rename. The dashboard is bundled already. */
const COPIED_AS_BUILT = ['gateway', 'dashboard'];

rmSync('dist', { recursive: true, force: true });
for (const name of readdirSync('packages')) {
  const [from, to] = [`packages/${name}`, `dist/node_modules/@bioterm/${name}`];
  const { files, exports } = JSON.parse(readFileSync(`${from}/package.json`, 'utf8')) as Manifest;
  const isBundled = !COPIED_AS_BUILT.includes(name);
  const filter = (path: string): boolean => !(isBundled && /[\\/]dist[\\/].*\.js$/.test(path.slice(from.length)));
  for (const file of ['package.json', ...files])
    cpSync(`${from}/${file}`, `${to}/${file}`, { recursive: true, filter });
  if (isBundled) {
    const entries = Object.values(exports).map((target) => (typeof target === 'string' ? target : target.default));
    await bundle(
      `${from}/dist`,
      `${to}/dist`,
      entries.map((entry) => entry.replace('./dist/', '')),
    );
  }
  if (!('.' in exports)) continue;
  for (const extension of ['js', 'd.ts'])
    writeFileSync(`dist/${name}.${extension}`, `export * from '@bioterm/${name}';\n`);
}
writeFileSync('dist/bin.js', "#!/usr/bin/env node\nimport '@bioterm/cli/bin';\n", { mode: 0o755 });
