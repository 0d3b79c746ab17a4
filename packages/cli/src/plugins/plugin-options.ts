import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BiotermError, messageOf, type Plugin } from '@bioterm/core';
import { Option, type Command } from 'commander';
import { repeated } from '../option-values.js';

export interface PluginOptions {
  plugin?: string[];
  config?: string;
}

/** No config file is looked for: the working folder is often a download, and a plugin is code. */
export function addPluginOptions(command: Command): Command {
  return command
    .option('--plugin <file|package>', 'load a plugin; may be repeated', repeated)
    .addOption(new Option('--config <file>', 'load the plugins that it lists').env('BIOTERM_CONFIG'));
}

/** Those of the config file, then those of the command line, each once. */
export async function pluginFiles({ plugin = [], config }: PluginOptions): Promise<string[]> {
  const { findPlugin } = await import('@bioterm/engine');
  const configured = config ? readConfig(config).map((specifier) => findPlugin(specifier, dirname(config))) : [];
  return [...new Set(await Promise.all([...configured, ...plugin.map((specifier) => findPlugin(specifier))]))];
}

export async function loadPlugins(options: PluginOptions): Promise<Plugin[]> {
  const { loadPlugin } = await import('@bioterm/engine');
  return Promise.all((await pluginFiles(options)).map(loadPlugin));
}

function readConfig(file: string): string[] {
  try {
    const { plugins = [], ...others } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as {
      plugins?: unknown;
    };
    const [unknown] = Object.keys(others);
    if (unknown !== undefined) throw new Error(`"${unknown}" is no setting`);
    if (Array.isArray(plugins) && plugins.every((entry) => typeof entry === 'string')) return plugins;
    throw new Error('"plugins" is no list of names');
  } catch (cause) {
    throw new BiotermError('INPUT', `${file}: ${messageOf(cause)}. It should look like {"plugins": ["./mine.ts"]}.`, {
      cause,
    });
  }
}
