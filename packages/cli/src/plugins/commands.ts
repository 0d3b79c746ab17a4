import type { Contracts, Registry } from '@bioterm/core';
import { openEngine } from '../engine-options.js';
import { addExamples, subcommand } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import type { Parents } from '../program.js';
import { wrap, type Screen } from '../terminal.js';
import { addPluginOptions, type PluginOptions } from './plugin-options.js';
import { scaffold } from './scaffold.js';

const KINDS: (keyof Contracts)[] = ['measures', 'weightings', 'merges', 'combiners', 'features'];

/** By kind. */
type Listing = Record<string, { name: string; plugin?: string; description: string }[]>;

export function addPluginCommands({ program }: Parents): void {
  const command = program.command('plugins').description('list the measures and features, or start a plugin');
  addExamples(command, 'bioterm plugins', 'bioterm plugins --plugin ./mine.ts', 'bioterm plugins new mine');
  addOutputOptions(addPluginOptions(command), JSON_WRITER).allowExcessArguments();
  command.action(async (options: PluginOptions & OutputOptions) => {
    if (command.args.length > 0) subcommand(command, command.args[0]); // Refuses a misspelt `new`.
    const write = chooseOutput(options, JSON_WRITER, view);
    await write(listingOf((await openEngine(options)).registry));
  });

  const create = command
    .command('new <name>')
    .allowExcessArguments(false)
    .description('make a folder with a typed plugin and its test');
  addExamples(create, 'bioterm plugins new mine').action(async (name: string) => {
    await scaffold(name);
    console.error(
      `Made ${name}/index.ts.\nTest it:  npm test --prefix ${name}\nUse it:   bioterm terms FILE --plugin ./${name} --measure ${name}`,
    );
  });
}

function listingOf(registry: Registry): Listing {
  return Object.fromEntries(
    KINDS.map((kind) => [
      kind,
      registry
        .all(kind)
        .map(({ name, description = '' }) => ({ name, plugin: registry.ownerOf(kind, name), description })),
    ]),
  );
}

function* view(listing: Listing, { paint, width }: Screen): Generator<string> {
  const names = Object.values(listing).flatMap((entries) => entries.map(({ name }) => name.length));
  const indent = 4 + Math.max(...names);
  for (const [kind, entries] of Object.entries(listing)) {
    yield `${paint('bold', kind)}\n`;
    for (const { name, plugin, description } of entries) {
      const lines = wrap(`${description} [${plugin}]`, width - indent);
      yield* lines.map((line, at) => `${(at === 0 ? `  ${name}` : '').padEnd(indent)}${line}\n`);
    }
  }
}
