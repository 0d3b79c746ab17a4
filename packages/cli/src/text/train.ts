import type { Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { wholeNumber } from '../option-values.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { saveFile } from '../save-file.js';
import { withProgress } from '../with-progress.js';

interface Options extends InputOptions, EngineOptions {
  output: string;
  iterations?: number;
}

const TRAINERS = [
  {
    name: 'tagger',
    method: 'trainTagger',
    description: 'learn part-of-speech tags from CoNLL-U',
    example: 'train.conllu',
    option: '--tagger',
  },
  {
    name: 'entities',
    method: 'trainEntities',
    description: 'learn entities from BIO files, or from JSON Lines with `entities`',
    example: 'train.bio',
    option: '--entity-tagger',
  },
] as const;

export function addTrainCommands(train: Command): void {
  for (const { name, method, description, example, option } of TRAINERS) {
    const command = addInputOptions(train.command(name))
      .description(description)
      .requiredOption('-o, --output <file>', 'where to save the model')
      .option('--iterations <count>', 'the most passes over the data', wholeNumber(1));
    addExamples(
      addEngineOptions(command),
      `bioterm train ${name} ${example} -o my.model`,
      `bioterm annotate pubmed.xml ${option} my.model`,
    ).action(async (inputs: string[], options: Options) => {
      const { lang: language, iterations: maxIterations, output } = options;
      const engine = await openEngine(options);
      const bytes = await withProgress('Training', options, async (onProgress) =>
        engine[method](await openInputs(engine, inputs, options), { language, maxIterations, onProgress }),
      );
      await saveFile(output, [bytes]);
      if (!options.quiet) console.error(`Saved ${output}. Use it with: bioterm annotate ${option} ${output}`);
    });
  }
}
