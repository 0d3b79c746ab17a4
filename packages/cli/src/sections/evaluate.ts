import { BiotermError } from '@bioterm/core';
import { Option, type Command } from 'commander';
import { analysisOptions } from '../analysis-options.js';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { repeated } from '../option-values.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { addInputOptions, readInputs, type InputOptions } from '../reading/inputs.js';
import { withProgress } from '../with-progress.js';
import { showAblation, showScores } from './show-scores.js';

interface Options extends InputOptions, OutputOptions, EngineOptions {
  model?: string;
  ablation?: boolean;
  train?: string[];
}

export function addEvaluateCommand(evaluate: Command): void {
  const command = addInputOptions(evaluate.command('sections'))
    .description('score a section model against headings or labels that it does not see')
    .option('--model <name|file>', 'default, paper, or a file from `train sections`')
    .option('--ablation', "train and score the paper's seven feature sets")
    .addOption(
      new Option('--train <input>', 'what --ablation trains on (default: two thirds of the input)').argParser(repeated),
    );
  addExamples(
    addEngineOptions(addOutputOptions(command, JSON_WRITER)),
    'bioterm evaluate sections structured.xml --model my.model',
    'bioterm evaluate sections structured.xml --ablation',
  ).action(async (inputs: string[], options: Options) => {
    const { model, ablation, train, lang: language } = options;
    if (train && !ablation) throw new BiotermError('USAGE', '--train goes with --ablation.');
    if (ablation && model && model !== 'paper') {
      throw new BiotermError('USAGE', '--ablation trains models of its own: leave out --model.');
    }
    const engine = await openEngine(options);
    const documents = await openInputs(engine, inputs, options);
    if (!ablation) {
      const write = chooseOutput(options, JSON_WRITER, showScores);
      return write(await engine.evaluateSections(documents, { ...analysisOptions(options), model }));
    }
    const write = chooseOutput(options, JSON_WRITER, showAblation);
    const training = train && readInputs(train, options);
    return write(
      await withProgress('Training', options, (onProgress) =>
        engine.ablateSections(documents, { training, language, onProgress }),
      ),
    );
  });
}
