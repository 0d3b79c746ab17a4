import type { TermOptions, TextScope } from '@bioterm/engine';
import { readPatterns, readVocabulary } from '@bioterm/formats';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { analysisOptions } from '../analysis-options.js';
import { sectionModelOption, type EngineOptions } from '../engine-options.js';
import { repeated, sections, wholeNumber } from '../option-values.js';
import type { OutputOptions } from '../output.js';
import { readInputs, type InputOptions } from '../reading/inputs.js';

type Years = Pick<TextScope, 'fromYear' | 'toYear'>;

/** What `terms`, `explain` and `evaluate terms` share. */
export interface RankingOptions extends InputOptions, OutputOptions, EngineOptions {
  measure?: string;
  merge?: string;
  multiWord?: boolean;
  minFrequency?: number;
  minDocuments?: number;
  sections?: string[];
  years?: Years;
  against?: string[];
  againstSections?: string[];
  againstYears?: Years;
  vocabulary?: string[];
  only?: TermOptions['only'];
  examples?: number;
  preset?: 'paper';
  patterns?: string;
  model?: string;
}

export function addRankingOptions(command: Command): Command {
  return command
    .option('--measure <expression>', 'such as okapi:max or harmonic(tfidf:sum,c-value) (default: termhood)')
    .option('--merge <name>', 'max, sum or average, where the measure needs one and gives none (default: max)')
    .option('--multi-word', 'leave out one-word candidates')
    .option('--min-frequency <count>', 'list only terms that occur this often', wholeNumber(0))
    .option('--min-documents <count>', 'list only terms that this many documents have', wholeNumber(0))
    .option(
      '--sections <names>',
      'title, background, objective, methods, results, conclusions; or findings for the last two',
      sections,
    )
    .addOption(sectionModelOption())
    .option('--years <range>', 'such as 2024, 2020-2024, 2020- or -2019', years)
    .option('--against <input>', 'rank what sets the text apart from this input; may be repeated', repeated)
    .option('--against-sections <names>', 'or from these sections', sections)
    .option('--against-years <range>', 'or from these years', years)
    .addOption(new Option('--preset <name>', 'the method of Lossio-Ventura et al. as published').choices(['paper']))
    .option('--patterns <file>', 'tag patterns in place of those learned from MeSH')
    .option('--model <file>', 'a model from `train termhood`');
}

export function addDetailOptions(command: Command, examples: string): Command {
  return command
    .option('--vocabulary <file>', 'mark each term as known, a variant or new; may be repeated', repeated)
    .addOption(
      new Option('--only <status>', "by the vocabulary, or by a stored corpus's decisions").choices([
        'new',
        'known',
        'accepted',
        'rejected',
        'all',
      ]),
    )
    .option('--examples <count>', `the most example sentences for a term (default: ${examples})`, wholeNumber(0));
}

function years(value: string): Years {
  const [, from, dash, to] = /^(\d{4})?(-|–|\.\.|:)?(\d{4})?$/.exec(value.replaceAll(' ', '')) ?? [];
  if (!(from ?? to)) throw new InvalidArgumentError('Give a year or a range: 2024, 2020-2024, 2020- or -2019.');
  const last = dash ? to : (to ?? from);
  return { fromYear: from ? +from : undefined, toYear: last ? +last : undefined };
}

/** The engine's options, with the files that they name read. */
export async function termOptions(options: RankingOptions): Promise<TermOptions> {
  const { measure, merge, multiWord, minFrequency, minDocuments, only, examples, preset, model } = options;
  const { against, againstSections, againstYears, vocabulary = [], patterns } = options;
  const vocabularies = await Promise.all(vocabulary.map(readVocabulary));
  const otherDocuments = against && readInputs(against, { ...options, duplicatesLog: undefined });
  return {
    ...analysisOptions(options),
    ...{ measure, merge, multiWord, minFrequency, minDocuments, only, examples, preset, model },
    sections: options.sections,
    ...options.years,
    against: (against ?? againstSections ?? againstYears) && {
      documents: otherDocuments,
      sections: againstSections,
      ...againstYears,
    },
    vocabulary: vocabularies.length > 0 ? { labels: vocabularies.flatMap(({ labels }) => labels) } : undefined,
    patterns: patterns === undefined ? undefined : await readPatterns(patterns),
  };
}
