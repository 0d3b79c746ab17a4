import type { Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { showEntityScores, showTaggerScores } from './show-scores.js';

interface Options extends InputOptions, OutputOptions, EngineOptions {
  model?: string;
  mergeTags?: boolean;
}

export function addEvaluateCommands(evaluate: Command): void {
  const add = (name: string, description: string, example: string): Command => {
    const command = addInputOptions(evaluate.command(name))
      .description(description)
      .option('--model <file>', `a file from \`train ${name}\` (default: the shipped model)`);
    return addExamples(
      addEngineOptions(addOutputOptions(command, JSON_WRITER)),
      `bioterm evaluate ${name} ${example}`,
      `bioterm evaluate ${name} ${example} --model my.model --format json`,
    );
  };

  add('tagger', "score sentences, tokens, tags and lemmas on a CoNLL-U file's raw text", 'test.conllu')
    .option('--merge-tags', 'count PROPN as NOUN, AUX as VERB and SCONJ as ADP')
    .action(async (inputs: string[], options: Options) => {
      const { lang: language, model, mergeTags } = options;
      const write = chooseOutput(options, JSON_WRITER, showTaggerScores);
      const engine = await openEngine(options);
      await write(
        await engine.evaluateTagger(await openInputs(engine, inputs, options), { language, model, mergeTags }),
      );
    });

  add('entities', 'score entities, by exact span and type, on BIO files', 'test.bio').action(
    async (inputs: string[], options: Options) => {
      const { lang: language, model } = options;
      const write = chooseOutput(options, JSON_WRITER, showEntityScores);
      const engine = await openEngine(options);
      await write(await engine.evaluateEntities(await openInputs(engine, inputs, options), { language, model }));
    },
  );
}
