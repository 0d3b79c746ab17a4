import { realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { BiotermError } from '@bioterm/core';
import { readDocuments } from '@bioterm/formats';
import type { Command } from 'commander';

/** The arguments and options that name what a command reads, and those that name what it writes. */
const READ = [
  'input',
  'against',
  'train',
  'store',
  'vocabulary',
  'gold',
  'accepted',
  'rejected',
  'patterns',
  'model',
  'sectionModel',
  'tagger',
  'entityTagger',
  'plugin',
  'config',
];
const WRITTEN = ['output', 'duplicatesLog'];

/** Refuses to write over an input: a file that is named under any name or link, or documents in a folder that is. */
export async function refuseOverwriting(command: Command): Promise<void> {
  const given: Record<string, string | string[] | undefined> = {
    ...command.opts(),
    ...Object.fromEntries(
      command.registeredArguments.map((argument, at) => [argument.name(), command.processedArgs[at]]),
    ),
  };
  const [inputs, outputs] = [READ, WRITTEN].map((names) => names.flatMap((name) => given[name] ?? []));
  for (const output of outputs) {
    const target = await identify(output);
    if (!target) continue;
    const isNamed = (await Promise.all(inputs.map(identify))).includes(target);
    if (isNamed || ((await isUnder(output, inputs)) && (await holdsDocuments(output))))
      throw new BiotermError('USAGE', `${output} is one of the inputs, and would be lost. Write to another place.`);
  }
}

async function identify(path: string): Promise<string | undefined> {
  const file = await stat(path, { bigint: true }).catch(() => undefined);
  return file?.isFile() ? `${file.dev} ${file.ino}` : undefined;
}

async function isUnder(path: string, folders: string[]): Promise<boolean> {
  const [file, ...parents] = await Promise.all([path, ...folders].map((name) => realpath(name).catch(() => '')));
  return parents.some((parent) => parent !== '' && file.startsWith(parent + sep));
}

/** A file that cannot be read may hold some. */
async function holdsDocuments(path: string): Promise<boolean> {
  const documents = readDocuments([path], { keepDuplicates: true })[Symbol.asyncIterator]();
  const holds = await documents.next().then(
    ({ done }) => !done,
    () => true,
  );
  await documents.return?.();
  return holds;
}
