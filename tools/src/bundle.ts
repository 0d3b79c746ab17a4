import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { build, type Plugin } from 'rolldown';

/** Libraries that every command loads, in many files, and that keep no state which a plugin could share. */
const JOINED_LIBRARIES = ['commander', '@exodus/bytes', 'entities', 'fastest-levenshtein'];

const libraryOf = (id: string): string | undefined =>
  JOINED_LIBRARIES.find((name) => id === name || id.startsWith(`${name}/`));

/**
 * Joins a built package's modules into a few files, for Node takes about half a millisecond to load each. `entries` and
 * every worker.js keep their paths, what is imported on demand stays apart, and most other packages stay outside.
 */
export async function bundle(from: string, to: string, entries: string[]): Promise<void> {
  const workers = readdirSync(from, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(^|[\\/])worker\.js$/.test(file),
  );
  await build({
    input: Object.fromEntries(
      [...entries, ...workers].map((file) => [file.replace(/\.js$/, '').replaceAll(sep, '/'), resolve(from, file)]),
    ),
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !libraryOf(id),
    plugins: [keepModuleUrls(from), addLicences()],
    preserveEntrySignatures: 'allow-extension',
    output: { dir: to, chunkFileNames: 'chunks/[name]-[hash].js' },
  });
}

/** Each module keeps the `import.meta.url` that it had, from which it finds its models, WASM and workers. */
function keepModuleUrls(root: string): Plugin {
  return {
    name: 'keep-module-urls',
    transform: (code, id) =>
      code.replaceAll('import.meta.url', `MODULE_URL("${relative(root, id).replaceAll(sep, '/')}")`),
    renderChunk: (code, { fileName }) =>
      code.replace(
        /MODULE_URL\("([^"]+)"\)/g,
        (_, path: string) => `new URL("./${posix.relative(posix.dirname(fileName), path)}", import.meta.url).href`,
      ),
  };
}

/** Puts the licence of each joined library beside the code. */
function addLicences(): Plugin {
  return {
    name: 'add-licences',
    generateBundle() {
      const paths = [...this.getModuleIds()].map((id) => id.replaceAll(sep, '/').split('/node_modules/'));
      const notices = new Set<string>();
      for (const path of paths) {
        const name = libraryOf(path.pop() ?? '');
        if (!name || path.length === 0) continue;
        const folder = [...path, name].join('/node_modules/');
        const licence = readdirSync(folder).filter((file) => file.startsWith('LICENSE'))[0];
        notices.add(`${name}\n\n${readFileSync(resolve(folder, licence), 'utf8')}`);
      }
      if (notices.size > 0)
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source: [...notices].sort().join('\n') });
    },
  };
}
