import { BiotermError, type LabelledDocument } from '@bioterm/core';
import { sectionWriters } from '@bioterm/formats';
import type { Command } from 'commander';
import { analysisOptions } from '../analysis-options.js';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, queueOption, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { sections } from '../option-values.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { showSections } from './show-sections.js';
import { spareMemory } from './spare-memory.js';

interface Options extends InputOptions, OutputOptions, EngineOptions {
  model?: string;
  ignoreHeadings?: boolean;
  only?: string[];
}

export function addLabelCommand(program: Command): void {
  const command = addInputOptions(program.command('sections'))
    .description('label each sentence with its section, and mark the findings')
    .option('--model <name|file>', 'default, paper, or a file from `train sections`')
    .addOption(queueOption())
    .option('--ignore-headings', "let the model decide, even under the authors' headings")
    .option('--only <sections>', 'keep these sections, such as methods,results or findings', sections);
  addExamples(
    addEngineOptions(addOutputOptions(command, sectionWriters)),
    'bioterm sections pubmed.xml',
    'bioterm sections exports/ -o findings.html',
    'bioterm sections exports/ --only results,conclusions -o findings.xlsx',
  ).action(async (inputs: string[], options: Options) => {
    const write = chooseOutput(options, sectionWriters, showSections);
    const { model, ignoreHeadings, only } = options;
    const engine = await openEngine(options);
    const settings = { ...analysisOptions(options), model, ignoreHeadings, only };
    const documents = await openInputs(engine, inputs, { ...options, onSeen: spareMemory });
    await write(withSomeAbstract(engine.streamSections(documents, settings)));
  });
}

async function* withSomeAbstract(documents: AsyncIterable<LabelledDocument>): AsyncGenerator<LabelledDocument> {
  let found = false;
  for await (const document of documents) {
    found ||= /\S/.test(document.text);
    yield document;
  }
  if (!found)
    throw new BiotermError('INPUT', 'There is no abstract to label. Export the records with their abstracts.');
}
