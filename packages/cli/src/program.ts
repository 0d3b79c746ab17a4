import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addCorpusCommands } from './corpus/commands.js';
import { addExamples, addHelpCommand, HELP_LAYOUT } from './help.js';
import { addPluginCommands } from './plugins/commands.js';
import { addWorkerCommand } from './queue-worker.js';
import { addReadingCommands } from './reading/commands.js';
import { refuseOverwriting } from './refuse-overwriting.js';
import { addSectionCommands } from './sections/commands.js';
import { addServeCommand } from './serve.js';
import { warn } from './terminal.js';
import { addTermCommands } from './terms/commands.js';
import { addTextCommands } from './text/commands.js';

/** The commands under which others are added. */
export interface Parents {
  program: Command;
  train: Command;
  evaluate: Command;
}

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('bioterm')
    .description('Finds the results and the terms of biomedical literature.')
    .version(version)
    .exitOverride()
    .hook('preAction', (_, command) => refuseOverwriting(command))
    .configureHelp(HELP_LAYOUT)
    .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) });
  const group = (name: string, description: string): Command =>
    new Command(name).description(description).copyInheritedSettings(program);
  const train = group('train', 'train a model on your own data');
  const evaluate = group('evaluate', 'score a model or a measure against known answers');

  for (const add of [
    addSectionCommands,
    addTermCommands,
    addReadingCommands,
    addTextCommands,
    addCorpusCommands,
    addServeCommand,
    addWorkerCommand,
    addPluginCommands,
  ]) {
    add({ program, train, evaluate });
  }
  program.addCommand(addExamples(train, 'bioterm train sections structured.xml -o own.model'));
  program.addCommand(addExamples(evaluate, 'bioterm evaluate terms exports/ --gold terms.txt'));
  addHelpCommand(program);
  return addExamples(
    program,
    'bioterm sections pubmed.xml',
    'bioterm terms exports/ --sections results,conclusions -o terms.xlsx',
    'bioterm help terms',
  );
}
