import { Registry, type Plugin } from '@bioterm/core';
import features from '@bioterm/features';
import measures from '@bioterm/measures';
import termhood from '@bioterm/terms/plugin';

/** The built-in plugins, then the user's. */
export function createRegistry(plugins: readonly Plugin[]): Registry {
  return new Registry([features, measures, termhood, ...plugins]);
}
