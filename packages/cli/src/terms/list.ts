import { basename } from 'node:path';
import { termWriters } from '@bioterm/formats';
import type { Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine, queueOption } from '../engine-options.js';
import { addExamples } from '../help.js';
import { wholeNumber } from '../option-values.js';
import { addOutputOptions, chooseOutput } from '../output.js';
import { addInputOptions } from '../reading/inputs.js';
import { warn } from '../terminal.js';
import { addDetailOptions, addRankingOptions, termOptions, type RankingOptions } from './ranking-options.js';
import { showTerms } from './show-terms.js';

interface Options extends RankingOptions {
  top?: number;
  perDocument?: boolean;
}

const TOP_ON_SCREEN = 50;
const KEYWORDS = 10;
const EXAMPLES_IN_A_FILE = 2;

export function addListCommand(program: Command): void {
  const command = addInputOptions(program.command('terms'))
    .description('list the terms of some documents, the best first')
    .option('--top <count|all>', `how many (default: ${TOP_ON_SCREEN} on screen, all in a file)`, (value) =>
      value.toLowerCase() === 'all' ? Infinity : wholeNumber(1)(value),
    )
    .addOption(queueOption())
    .option('--per-document', `each document's own keywords, by a weighting (${KEYWORDS} unless --top says otherwise)`);
  addDetailOptions(addRankingOptions(command), `none on screen, ${EXAMPLES_IN_A_FILE} in a file`);
  addExamples(
    addEngineOptions(addOutputOptions(command, termWriters)),
    'bioterm terms exports/ -o terms.xlsx',
    'bioterm terms pubmed.xml --sections results,conclusions --against-sections background',
    'bioterm terms included.ris --against scoping-hits/ --measure key-terms',
    'bioterm terms pubmed.xml --vocabulary doid.obo --only new --examples 1',
    'bioterm terms pubmed.xml --preset paper --measure f-ocapi:sum --multi-word',
  ).action(async (inputs: string[], options: Options) => {
    const write = chooseOutput(options, termWriters, showTerms);
    const isOnScreen = !options.format && !options.output;
    const { perDocument, top = perDocument ? KEYWORDS : isOnScreen ? TOP_ON_SCREEN : Infinity } = options;
    const { examples = isOnScreen ? 0 : EXAMPLES_IN_A_FILE } = options;
    const engine = await openEngine(options);
    const settings = { ...(await termOptions(options)), top, perDocument, examples };
    const list = await engine.streamTerms(await openInputs(engine, inputs, options), settings);
    if (list.documents === 0) warn('no text is in the chosen sections, years or language.');
    await write({ ...list, options: { ...list.options, ...namesOfFiles(options) } });
  });
}

/** Names, and not paths: a list is often sent on. */
function namesOfFiles({ vocabulary, patterns, model, against }: Options): Record<string, string> {
  const names = Object.entries({ vocabulary, patterns, model, againstInput: against }).map(([option, paths = []]) => [
    option,
    [paths]
      .flat()
      .map((path) => basename(path))
      .join(', '),
  ]);
  return Object.fromEntries(names.filter(([, name]) => name));
}
