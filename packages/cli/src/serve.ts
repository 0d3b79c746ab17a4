import { basename, resolve } from 'node:path';
import { BiotermError } from '@bioterm/core';
import { InvalidArgumentError, Option } from 'commander';
import { addToCorpus, type AddOptions } from './corpus/add.js';
import { storeOption } from './corpus/store-option.js';
import { addEngineOptions, openEngine, sectionModelOption } from './engine-options.js';
import { addExamples } from './help.js';
import { repeated, wholeNumber } from './option-values.js';
import { pluginFiles } from './plugins/plugin-options.js';
import type { Parents } from './program.js';
import { addReadingOptions } from './reading/inputs.js';

interface ServeOptions extends AddOptions {
  port: number;
  host: string;
  token?: string;
  allowHost?: string[];
  allowOrigin?: string[];
}

export function addServeCommand({ program }: Parents): void {
  const command = program
    .command('serve [input...]')
    .description('serve the dashboard and the GraphQL API, after adding any inputs to a corpus')
    .option('--port <number>', '0 takes any free port', wholeNumber(0, 65535), 4000)
    .option('--host <address>', 'any but a loopback address needs a token', '127.0.0.1')
    .addOption(new Option('--token <secret>', 'require it of every request for data').env('BIOTERM_TOKEN'))
    .option('--allow-host <name>', 'another name of this server; may be repeated', repeated)
    .option('--allow-origin <url>', 'a site whose pages may call the API; may be repeated', origins)
    .addOption(storeOption())
    .addOption(sectionModelOption())
    .option('--corpus <name>', "the corpus for the inputs (default: the first one's name)")
    .option('--vocabulary <file>', "link that corpus's terms to this vocabulary");
  addExamples(command, 'bioterm serve', 'bioterm serve exports/ --corpus asthma --port 8080');
  addReadingOptions(addEngineOptions(command)).action(async (inputs: string[], options: ServeOptions) => {
    const { allowHost: allowedHosts, allowOrigin: allowedOrigins, corpus, vocabulary } = options;
    if (vocabulary && inputs.length === 0 && !corpus)
      throw new BiotermError('USAGE', 'Say what --vocabulary is for: name some input, or a --corpus.');
    if (inputs.length > 0 || vocabulary) {
      await addToCorpus(await openEngine(options), corpus ?? nameAfter(inputs[0]), inputs, options);
    }
    const { startGateway } = await import('@bioterm/gateway');
    const { url } = await startGateway({
      ...options,
      plugins: await pluginFiles(options),
      allowedHosts,
      allowedOrigins,
    });
    console.error(`Dashboard: ${url}\nGraphQL:   ${url}graphql\nStore:     ${resolve(options.store)}`);
  });
}

function nameAfter(input: string): string {
  return input === '-' ? 'input' : basename(resolve(input)).replace(/(?<=.)(\.\w+)?(\.gz)?$/, '');
}

function origins(value: string, earlier?: string[]): string[] {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return repeated(new URL(value).origin, earlier);
  throw new InvalidArgumentError('Give an address such as https://example.org.');
}
