import { unknownName } from '@bioterm/core';
import { Help, type Command, type HelpConfiguration } from 'commander';

/** A description that would get fewer columns than this goes under its option, and not beside it. */
const NARROWEST_DESCRIPTION = 40;

export const HELP_LAYOUT: HelpConfiguration = {
  minWidthToWrap: 1,
  subcommandTerm: (command) => command.name(),
  formatItem(term, termWidth, description, help) {
    const { helpWidth = 80 } = help;
    if (helpWidth - termWidth - 4 >= NARROWEST_DESCRIPTION)
      return Help.prototype.formatItem.call(help, term, termWidth, description, help);
    return `  ${term}\n${help.boxWrap(description, helpWidth - 6).replace(/^/gm, '      ')}`;
  },
};

/** Ends a command's help with some ways to call it. */
export function addExamples(command: Command, ...lines: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`);
}

/** Commander's own help command ignores a misspelt name, and all names but the first. */
export function addHelpCommand(program: Command): void {
  const command = program.command('help [command...]').description('show the options and examples of a command');
  addExamples(command, 'bioterm help corpus add').action((names: string[]) => names.reduce(subcommand, program).help());
}

export function subcommand(parent: Command, name: string): Command {
  const found = parent.commands.find((child) => child.name() === name);
  if (found) return found;
  if (parent.commands.length === 0) return parent;
  throw unknownName(
    'command',
    name,
    parent.commands.map((child) => child.name()),
  );
}
