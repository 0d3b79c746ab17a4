import { readVocabulary, writePatterns } from '@bioterm/formats';
import type { Command } from 'commander';
import { analysisOptions } from '../analysis-options.js';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, type EngineOptions } from '../engine-options.js';
import { addExamples } from '../help.js';
import { wholeNumber } from '../option-values.js';
import { addInputOptions, type InputOptions } from '../reading/inputs.js';
import { saveFile } from '../save-file.js';

interface Options extends InputOptions, EngineOptions {
  output: string;
}

export function addTrainPatternsCommand(train: Command): void {
  const command = train
    .command('patterns')
    .argument('<vocabulary...>', 'MeSH, OBO, SKOS, MRCONSO.RRF, a table or a list')
    .description("learn the commonest tag patterns of a vocabulary's terms")
    .requiredOption('-o, --output <file>', 'where to save the patterns')
    .option('--top <count>', 'how many to keep (default: 200)', wholeNumber(1));
  addExamples(
    addEngineOptions(command),
    'bioterm train patterns desc2024.xml -o patterns.tsv',
    'bioterm train patterns thesaurus.ttl --lang fr --top 100 -o patterns.tsv',
  ).action(async (inputs: string[], options: Options & { top?: number }) => {
    const labels = (await Promise.all(inputs.map(readVocabulary))).flatMap((vocabulary) => vocabulary.labels);
    const engine = await openEngine(options);
    const patterns = await engine.trainPatterns({ labels }, { language: options.lang, top: options.top });
    await saveFile(options.output, writePatterns(patterns));
    const covered = patterns.reduce((sum, { count }) => sum + count, 0);
    if (!options.quiet) console.error(`Learned ${patterns.length} patterns, which ${covered} distinct labels follow.`);
  });
}

export function addTrainTermhoodCommand(train: Command): void {
  const command = addInputOptions(train.command('termhood'))
    .description('teach the default ranker which terms you accept in some documents')
    .requiredOption('--accepted <file>', 'the terms that you accept, in any vocabulary format')
    .option('--rejected <file>', 'those that you reject')
    .requiredOption('-o, --output <file>', 'where to save the model');
  addExamples(
    addEngineOptions(command),
    'bioterm train termhood pubmed.xml --accepted glossary.txt -o my.model',
    'bioterm terms new-papers.xml --model my.model',
  ).action(async (inputs: string[], options: Options & { accepted: string; rejected?: string }) => {
    const termsOf = async (path?: string): Promise<string[]> =>
      path ? (await readVocabulary(path)).labels.map(({ text }) => text) : [];
    const verdicts = { accepted: await termsOf(options.accepted), rejected: await termsOf(options.rejected) };
    const engine = await openEngine(options);
    const model = await engine.trainTermhood(
      await openInputs(engine, inputs, options),
      verdicts,
      analysisOptions(options),
    );
    await saveFile(options.output, [model.bytes]);
    const found = `${model.accepted} accepted and ${model.rejected} rejected terms`;
    if (!options.quiet) console.error(`Learned from the ${found} that occur in the documents (${model.language}).`);
  });
}
