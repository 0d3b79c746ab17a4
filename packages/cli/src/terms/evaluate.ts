import type { TermEvaluation } from '@bioterm/engine';
import { readVocabulary } from '@bioterm/formats';
import type { Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine } from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { list, wholeNumber } from '../option-values.js';
import { addOutputOptions, chooseOutput } from '../output.js';
import { addInputOptions } from '../reading/inputs.js';
import { table } from '../table.js';
import type { Screen } from '../terminal.js';
import { addRankingOptions, termOptions, type RankingOptions } from './ranking-options.js';

interface Options extends RankingOptions {
  gold: string;
  allMeasures?: boolean;
  at?: number[];
}

export function addEvaluateCommand(evaluate: Command): void {
  const command = addInputOptions(evaluate.command('terms'))
    .description('score a ranked list against a gold list or a vocabulary')
    .requiredOption('--gold <file>', 'the right terms, in any vocabulary format')
    .option(
      '--all-measures',
      "every measure and merge, for all and for multi-word terms: the paper's 38 lists and more",
    )
    .option('--at <ranks>', 'where to take the precision (default: 60,300,900)', (value) =>
      list(value).map(wholeNumber(1)),
    );
  addExamples(
    addEngineOptions(addOutputOptions(addRankingOptions(command), JSON_WRITER)),
    'bioterm evaluate terms corpus.jsonl --gold terms.txt',
    'bioterm evaluate terms corpus.jsonl --gold desc2024.xml --preset paper --all-measures',
  ).action(async (inputs: string[], options: Options) => {
    const { allMeasures, at } = options;
    const write = chooseOutput(options, JSON_WRITER, showEvaluations);
    const engine = await openEngine(options);
    const gold = await readVocabulary(options.gold);
    const settings = { ...(await termOptions(options)), allMeasures, cuts: at?.length ? at : undefined };
    await write({ languages: await engine.evaluateTerms(await openInputs(engine, inputs, options), gold, settings) });
  });
}

async function* showEvaluations(
  { languages }: { languages: TermEvaluation[] },
  screen: Screen,
): AsyncGenerator<string> {
  for (const { language, documents, goldTerms, candidates, candidateRecall, lists } of languages) {
    const found = `${(100 * candidateRecall).toFixed(1)}% of the ${goldTerms} gold terms`;
    yield `${language}: ${documents} documents, ${candidates} candidates, among them ${found}.\n`;
    for (const multiWord of [false, true]) {
      const rows = lists
        .filter((scores) => scores.multiWord === multiWord)
        .map(({ measure, precisionAt, recall, f1 }) => [
          measure,
          ...[...Object.values(precisionAt), recall, f1].map((share) => share.toFixed(2)),
        ]);
      const cuts = Object.keys(lists[0].precisionAt).map((cut) => `P@${cut}`);
      if (rows.length > 0)
        yield await table([multiWord ? 'Multi-word terms' : 'All terms', ...cuts, 'Recall', 'F1'], rows, screen);
    }
  }
}
