import { Option, type Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { list } from '../option-values.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { saveFile } from '../save-file.js';
import { withProgress } from '../with-progress.js';

interface Options extends InputOptions, EngineOptions {
  output: string;
  features?: string[];
  labels?: 'sections' | 'results';
  excludeCues?: string[];
}

export function addTrainCommand(train: Command): void {
  const command = addInputOptions(train.command('sections'))
    .description('learn sections from abstracts that have headings, or from labelled sentences')
    .requiredOption('-o, --output <file>', 'where to save the model')
    .option('--features <names>', "the features to use (default: the default model's, and those of --plugin)", list)
    .addOption(
      new Option('--labels <kind>', "all sections, or the paper's three tags").choices(['sections', 'results']),
    )
    .option('--exclude-cues <words>', 'words that word-frequency must not learn', list);
  addExamples(
    addEngineOptions(command),
    'bioterm train sections structured.xml -o my.model',
    'bioterm train sections structured.xml --labels results --features position,named-entity,word-frequency -o my.model',
  ).action(async (inputs: string[], options: Options) => {
    const { features, labels, excludeCues: excludedWords, lang: language, output } = options;
    const engine = await openEngine(options);
    const { bytes, documents, sentences } = await withProgress('Training', options, async (onProgress) =>
      engine.trainSections(await openInputs(engine, inputs, options), {
        features,
        labels,
        excludedWords,
        language,
        onProgress,
      }),
    );
    await saveFile(output, [bytes]);
    if (!options.quiet) console.error(`Learned from ${documents} labelled abstracts (${sentences} sentences).`);
  });
}
