import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as core from '@bioterm/core';
import type { Jiti } from 'jiti';

const sources = new WeakMap<core.Plugin, string>();

/**
 * The URLs from which another thread can load the features, which are the only plugins that a job calls.
 * Undefined if some were given as objects, and so exist on this thread alone.
 */
export function featureSources(plugins: readonly core.Plugin[]): string[] | undefined {
  const found = plugins.filter((plugin) => plugin.features?.length).map((plugin) => sources.get(plugin));
  return found.every((source) => source !== undefined) ? found : undefined;
}

/** The file behind a path or a package's name, as seen from a folder. It runs none of the plugin's code. */
export async function findPlugin(specifier: string, folder = '.'): Promise<string> {
  const path = resolve(folder, specifier);
  const url = (await loaderIn(folder)).esmResolve(existsSync(path) ? path : specifier, { try: true });
  if (url) return fileURLToPath(url);
  throw refusal(specifier, 'is neither a file nor an installed package. Check the path.');
}

/** Loads a JavaScript or TypeScript file, or a package installed in the working directory. */
export async function loadPlugin(specifier: string): Promise<core.Plugin> {
  const file = await findPlugin(specifier);
  const exported = await (await loaderIn('.')).import(file, { default: true }).catch((cause: unknown) => {
    throw refusal(specifier, `failed to load: ${core.messageOf(cause).replace(/\s+/g, ' ')}`, cause);
  });
  if (typeof exported !== 'object' || exported === null || !Object.values(exported).some(Array.isArray)) {
    throw refusal(specifier, 'adds nothing. Its default export should look like { name, measures: [...] }.');
  }
  const plugin = { name: basename(specifier), ...exported };
  sources.set(plugin, pathToFileURL(file).href);
  return plugin;
}

async function loaderIn(folder: string): Promise<Jiti> {
  const { createJiti } = await import('jiti');
  return createJiti(resolve(folder, 'index.js'), {
    // A plugin can import the decorators without installing anything.
    virtualModules: { '@bioterm/core': core, 'bioterm/core': core },
  });
}

function refusal(specifier: string, reason: string, cause?: unknown): core.BiotermError {
  return new core.BiotermError('PLUGIN', `Plugin ${specifier} ${reason}`, { cause });
}
