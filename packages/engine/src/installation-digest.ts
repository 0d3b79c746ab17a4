import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { serialize } from 'node:v8';

const ANALYSING_PACKAGES = ['core', 'crf-wasm', 'text', 'features', 'sections', 'terms', 'engine'];

let digest: string | undefined;

/** Names the code and the models that analyse text. Unlike a version number, it cannot be forgotten in a release. */
export function installationDigest(): string {
  return (digest ??= digestOfFiles());
}

function digestOfFiles(): string {
  const hash = createHash('sha256').update(serialize(null)); // Its header holds the version of V8's format.
  for (const name of ANALYSING_PACKAGES) {
    const root = join(createRequire(import.meta.url).resolve(`@bioterm/${name}`), '..', '..');
    const folders = readdirSync(root).filter((folder) => folder === 'dist' || folder === 'models');
    const files = folders
      .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile() && !/\.(ts|md|txt)$/.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name));
    for (const file of files.sort()) hash.update(readFileSync(file));
  }
  return hash.digest('base64url').slice(0, 16);
}
