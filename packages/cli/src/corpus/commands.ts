import type { Corpora, CorpusSummary, Verdict } from '@bioterm/engine';
import { documentWriters } from '@bioterm/formats';
import type { Command } from 'commander';
import {
  addEngineOptions,
  openEngine,
  queueOption,
  sectionModelOption,
  type EngineOptions,
} from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { lowerCase } from '../option-values.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { addPluginOptions } from '../plugins/plugin-options.js';
import type { Parents } from '../program.js';
import { addReadingOptions, type InputOptions } from '../reading/inputs.js';
import { printable } from '../terminal.js';
import { counted } from '../wording.js';
import { addToCorpus, type AddOptions } from './add.js';
import { openInputs } from './open-inputs.js';
import { storeOption, type StoreOptions } from './store-option.js';

const openStore = async (options: StoreOptions & EngineOptions): Promise<Corpora> =>
  (await openEngine(options)).openStore(options.store);

export function addCorpusCommands({ program }: Parents): void {
  const parent = program.command('corpus').description('keep corpora, and your decisions on their terms');
  addExamples(parent, 'bioterm corpus add asthma exports/', 'bioterm terms --corpus asthma');
  const command = (usage: string, description: string, ...examples: string[]): Command =>
    addExamples(parent.command(usage).description(description).addOption(storeOption()), ...examples);

  const add = command(
    'add <name> [input...]',
    'add documents; the same paper replaces, and deletions apply',
    'bioterm corpus add asthma pubmed.xml embase.ris',
    'bioterm corpus add asthma --vocabulary doid.obo',
  )
    .option('--vocabulary <file>', "link the corpus's terms to this vocabulary from now on")
    .addOption(sectionModelOption())
    .addOption(queueOption())
    .option('--replace-ids', 'let a document also replace the stored ones with its id');
  addReadingOptions(addEngineOptions(add)).action(async (name: string, inputs: string[], options: AddOptions) =>
    addToCorpus(await openEngine(options), name, inputs, options),
  );

  addOutputOptions(command('list', 'list the corpora', 'bioterm corpus list --format json'), JSON_WRITER).action(
    async (options: StoreOptions & OutputOptions) => {
      const write = chooseOutput(options, JSON_WRITER, describe);
      const corpora = await openStore(options);
      await write({ corpora: corpora.summaries() });
    },
  );

  const exporting = command('export <name>', 'write its documents', 'bioterm corpus export asthma -o asthma.jsonl');
  addOutputOptions(exporting, documentWriters).action(async (corpus: string, options: InputOptions & OutputOptions) => {
    const write = chooseOutput(options, documentWriters);
    await write(await openInputs(await openEngine({}), [], { ...options, corpus }));
  });

  command('remove <name>', 'remove a corpus with its decisions, for good', 'bioterm corpus remove asthma').action(
    async (name: string, options: StoreOptions) => (await openStore(options)).remove(name),
  );

  const decisions: [string, Verdict | null, string][] = [
    ['accept', 'accepted', 'mark terms as accepted'],
    ['reject', 'rejected', 'keep terms out of its lists'],
    ['undecide', null, 'take decisions back'],
  ];
  for (const [verb, verdict, description] of decisions) {
    const example = `bioterm corpus ${verb} asthma "airway remodelling" wheeze`;
    addPluginOptions(command(`${verb} <name> <term...>`, description, example))
      .addOption(sectionModelOption())
      .option('--lang <code>', 'only in this language (default: in each that has the term)', lowerCase)
      .action(async (name: string, terms: string[], options: StoreOptions & EngineOptions) =>
        (await openStore(options)).get(name).decide(terms, verdict, options.lang),
      );
  }
  for (const child of parent.commands.filter((child) => child !== add)) child.option('-q, --quiet', 'print no counts');
}

function describe({ corpora }: { corpora: CorpusSummary[] }): string[] {
  if (corpora.length === 0) return ['No corpora yet. Add one with "bioterm corpus add NAME FILE".\n'];
  return corpora.map(({ name, documentCount, years, vocabulary }) => {
    const span = [...new Set([years[0]?.year, years.at(-1)?.year])].join('-');
    const facts = [counted(documentCount, 'document'), span, vocabulary && `linked to ${vocabulary.name}`];
    return `${printable(`${name}: ${facts.filter(Boolean).join(', ')}`)}\n`;
  });
}
