import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BiotermError, unknownName } from '@bioterm/core';
import { Option, type Command } from 'commander';
import { foldLines } from './fold-lines.js';
import { saveFile, type Chunks } from './save-file.js';
import { screenOf, type Screen } from './terminal.js';

export interface OutputOptions {
  output?: string;
  format?: string;
}

type Writer<Results> = (results: Results) => Chunks;

export function addOutputOptions(command: Command, writers: object): Command {
  return command
    .option('-o, --output <file>', 'write to a file, whose extension sets the format')
    .addOption(new Option('--format <format>', 'write this format').choices(Object.keys(writers)));
}

/**
 * Settles the format before any work is done, and returns the function that writes the results.
 * `forPeople` serves when no format is asked for, and for `.txt`; without it, the first writer does.
 */
export function chooseOutput<Results>(
  { output, format }: OutputOptions,
  writers: Readonly<Record<string, Writer<Results>>>,
  forPeople?: (results: Results, screen: Screen) => Iterable<string> | AsyncIterable<string>,
): (results: Results) => Promise<void> {
  const name = format ?? formatOf(output);
  const byDefault: Writer<Results> = (results) => {
    if (!forPeople) return Object.values(writers)[0](results);
    const screen = screenOf(output !== undefined);
    return screen.isTerminal ? foldLines(forPeople(results, screen), screen.width) : forPeople(results, screen);
  };
  if (name !== undefined && !Object.hasOwn(writers, name))
    throw unknownName('output format', name, Object.keys(writers));
  if (name === 'xlsx' && !output && process.stdout.isTTY) {
    throw new BiotermError('USAGE', 'A spreadsheet cannot be shown here. Add -o results.xlsx.');
  }
  const write = name === undefined ? byDefault : writers[name];
  return (results) =>
    output ? saveFile(output, write(results)) : pipeline(write(results), process.stdout, { end: false });
}

/** Extensions that are not their format's name. */
const FORMAT_BY_EXTENSION = new Map([
  ['', undefined],
  ['txt', undefined],
  ['ttl', 'skos'],
  ['htm', 'html'],
  ['ndjson', 'jsonl'],
]);

function formatOf(path = ''): string | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return FORMAT_BY_EXTENSION.has(extension) ? FORMAT_BY_EXTENSION.get(extension) : extension;
}
