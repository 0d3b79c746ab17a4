import { annotationWriters } from '@bioterm/formats';
import type { Command } from 'commander';
import { analysisOptions } from '../analysis-options.js';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { showAnnotations } from './show-annotations.js';

interface Options extends InputOptions, OutputOptions, EngineOptions {
  tagger?: string;
  entityTagger?: string;
}

export function addAnnotateCommand(program: Command): void {
  const command = addInputOptions(program.command('annotate'))
    .description('show sentences, tokens, tags, lemmas, entities and abbreviations')
    .option('--tagger <file>', 'use a model from `train tagger`')
    .option('--entity-tagger <file>', 'use a model from `train entities`');
  addExamples(
    addEngineOptions(addOutputOptions(command, annotationWriters)),
    'echo "IL-6 rose in heart failure (HF)." | bioterm annotate -',
    'bioterm annotate pubmed.xml -o abstracts.conllu',
    'bioterm annotate pubmed.xml --format jsonl --entity-tagger my.model',
  ).action(async (inputs: string[], options: Options) => {
    const { tagger, entityTagger, format, output = '' } = options;
    const write = chooseOutput(options, annotationWriters, showAnnotations);
    // CoNLL-U has no place for entities.
    const entities = format ? format !== 'conllu' : !/\.conllu$/i.test(output);
    const engine = await openEngine(options);
    const settings = { ...analysisOptions(options), tagger, entityTagger, entities };
    await write(engine.streamAnnotations(await openInputs(engine, inputs, options), settings));
  });
}
