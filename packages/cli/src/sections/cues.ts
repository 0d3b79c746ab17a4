import { BiotermError } from '@bioterm/core';
import type { Command } from 'commander';
import { openEngine } from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { list } from '../option-values.js';
import { addOutputOptions, chooseOutput, type OutputOptions } from '../output.js';
import { saveFile } from '../save-file.js';
import { table } from '../table.js';
import { printable } from '../terminal.js';

interface Options extends OutputOptions {
  model?: string;
  exclude?: string[];
}

export function addCuesCommand(program: Command): void {
  const command = program
    .command('cues')
    .description('list the words that a section model takes as signs of a result, or exclude some')
    .option('--model <name|file>', 'a model with the word-frequency feature (default: paper)')
    .option('--exclude <words>', 'save to -o a copy of the model without these words', list);
  addExamples(
    addOutputOptions(command, JSON_WRITER),
    'bioterm cues',
    'bioterm cues --exclude respectively,neutropenia -o pruned.model',
  ).action(async (options: Options) => {
    const { model, exclude, output } = options;
    const engine = await openEngine({});
    if (exclude && output) return saveFile(output, [await engine.excludeCueWords(exclude, model)]);
    if (exclude) throw new BiotermError('USAGE', '--exclude makes a new model: name its file with -o.');
    const cues = await engine.cueWords(model);
    return chooseOutput(options, JSON_WRITER, async function* (_, screen) {
      const rows = cues.map((cue) => [
        printable(cue.word),
        cue.inResults,
        cue.occurrences,
        (100 * cue.ratio).toFixed(1),
      ]);
      yield await table(['Word', 'In results', 'In abstracts', 'Ratio (%)'], rows, screen);
    })(cues);
  });
}
