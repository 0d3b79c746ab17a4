import { DOCUMENT_FORMATS, documentWriters } from '@bioterm/formats';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import type { Parents } from '../program.js';
import { addInputOptions, type InputOptions } from './inputs.js';

export function addReadingCommands({ program }: Parents): void {
  const command = program.command('convert').description('write the documents as they were read, duplicates merged');
  addEngineOptions(addOutputOptions(command, documentWriters));
  addInputOptions(command).addHelpText('after', `\nInput formats, gzipped or not:\n  ${DOCUMENT_FORMATS.join(', ')}`);
  addExamples(
    command,
    'bioterm convert exports/ -o papers.xlsx --duplicates-log duplicates.csv',
    'bioterm convert pubmed.xml.gz --format jsonl',
  ).action(async (inputs: string[], options: InputOptions & OutputOptions & EngineOptions) => {
    const write = chooseOutput(options, documentWriters);
    const bioterm = await openEngine(options);
    await write(bioterm.outline(await openInputs(bioterm, inputs, options), { language: options.lang }));
  });
}
