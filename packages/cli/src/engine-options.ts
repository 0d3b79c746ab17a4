import type { Bioterm } from '@bioterm/engine';
import { Option, type Command } from 'commander';
import { lowerCase, wholeNumber } from './option-values.js';
import { addPluginOptions, loadPlugins, type PluginOptions } from './plugins/plugin-options.js';

export interface EngineOptions extends PluginOptions {
  lang?: string;
  threads?: number;
  queue?: string;
  sectionModel?: string;
  quiet?: boolean;
}

export function addEngineOptions(command: Command): Command {
  command.option('--lang <code>', 'en or fr (default: detected per document)', lowerCase);
  return addThreadsOption(addPluginOptions(command)).option('-q, --quiet', 'print no progress and no counts');
}

export function addThreadsOption(command: Command): Command {
  return command.option(
    '--threads <count>',
    'the most threads to use (default: by cores and input size)',
    wholeNumber(1, 256),
  );
}

export function queueOption(description = 'have the workers of this redis:// queue analyse the text'): Option {
  return new Option('--queue <url>', description).env('BIOTERM_QUEUE');
}

export function sectionModelOption(): Option {
  return new Option('--section-model <file>', 'label sections by a model from `train sections`').env(
    'BIOTERM_SECTION_MODEL',
  );
}

export async function openEngine(options: EngineOptions): Promise<Bioterm> {
  const { createBioterm } = await import('@bioterm/engine');
  const { threads, queue, sectionModel } = options;
  return createBioterm({ plugins: await loadPlugins(options), threads, queue, sectionModel });
}
