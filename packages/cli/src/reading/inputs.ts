import { BiotermError, type Document } from '@bioterm/core';
import { readDocuments, type ReadOptions } from '@bioterm/formats';
import type { Command } from 'commander';
import { storeOption, type StoreOptions } from '../corpus/store-option.js';
import { lowerCase } from '../option-values.js';
import { warn } from '../terminal.js';
import { showProgress } from './reading-progress.js';
import { Summary } from './summary.js';

export interface InputOptions extends StoreOptions {
  corpus?: string;
  from?: string;
  keepDuplicates?: boolean;
  duplicatesLog?: string;
  textColumn?: string;
  titleColumn?: string;
  idColumn?: string;
  yearColumn?: string;
  sheet?: string;
  fullText?: boolean;
  abstractLanguage?: string;
  quiet?: boolean;
  /** Hears, now and then, how many records have been seen. */
  onSeen?: (records: number) => void;
}

export function addInputOptions(command: Command): Command {
  return addReadingOptions(
    command
      .argument('[input...]', 'files, folders, or - for standard input')
      .option('--corpus <name>', 'take a stored corpus as the input')
      .addOption(storeOption()),
  );
}

export function addReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Input options:')
    .option('--from <format>', 'the format of the input (default: recognised by content)', lowerCase)
    .option('--keep-duplicates', 'take every record as it comes: merge none, delete none')
    .option('--duplicates-log <file>', 'list each merged record in a csv, tsv or xlsx file')
    .option('--text-column <name>', "a table's column of abstracts, by name or number")
    .option('--title-column <name>', 'its column of titles')
    .option('--id-column <name>', 'its column of ids')
    .option('--year-column <name>', 'its column of years')
    .option('--sheet <name>', 'read only this sheet of a workbook')
    .option('--full-text', "read an article's body too (JATS, BioC)")
    .option('--abstract-language <code>', 'take the abstract in this language where a record has several', lowerCase)
    .optionsGroup('Options:');
}

/**
 * The documents of a command's inputs. Progress, skipped records and the closing counts go to standard error. A file
 * that is cut short or unreadable costs no other record, and makes the run exit 1.
 */
export async function* readInputs(
  inputs: string[],
  options: InputOptions,
  onDeletion?: (pmid: string) => void,
): AsyncGenerator<Document> {
  const summary = new Summary(options);
  const progress = showProgress(options);
  const reading = readDocuments(inputs, {
    ...readOptions(options),
    onNotice(notice) {
      summary.add(notice);
      if (notice.kind === 'deletion') onDeletion?.(notice.pmid);
    },
    onProgress(...position) {
      progress?.update(...position);
      options.onSeen?.(reading.counts.seen);
    },
  });
  let failure: BiotermError | undefined;
  try {
    yield* reading;
  } catch (thrown) {
    if (!(thrown instanceof BiotermError) || reading.counts.read === 0) throw thrown;
    failure = thrown;
  } finally {
    await progress?.stop();
  }
  await summary.close(reading.counts);
  for (const line of failure?.message.split('\n') ?? []) warn(line);
  if (failure) process.exitCode = 1;
}

function readOptions(options: InputOptions): ReadOptions {
  const { from, keepDuplicates, sheet, fullText, abstractLanguage } = options;
  const columns = {
    text: options.textColumn,
    title: options.titleColumn,
    id: options.idColumn,
    year: options.yearColumn,
  };
  return { from, keepDuplicates, sheet, fullText, abstractLanguage, columns };
}
