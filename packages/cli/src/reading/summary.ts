import { BiotermError } from '@bioterm/core';
import type { Notice, ReadCounts } from '@bioterm/formats';
import { warn } from '../terminal.js';
import { counted, number } from '../wording.js';
import { logDuplicates, type Merge } from './duplicates-log.js';

/** Tells what became of each record. A record or file that is left out is named even under --quiet. */
export class Summary {
  private readonly merges: Merge[] = [];
  private readonly passedOver: string[] = [];
  private deletions = 0;

  constructor(private readonly options: { quiet?: boolean; duplicatesLog?: string }) {}

  add(notice: Notice): void {
    const { kind, file } = notice;
    if (kind === 'skipped') warn(`${file}, ${notice.place}: skipped: ${notice.cause.replace(/\.?$/, '.')}`);
    else if (kind === 'unsupported') this.passedOver.push(`${file}: not read: ${notice.cause}`);
    else if (kind === 'no-abstracts')
      warn(`${file} has ${counted(notice.records, 'record')} but no abstracts. ${notice.advice}`);
    else if (kind === 'deletion') this.deletions++;
    else if (this.options.duplicatesLog) this.merges.push(notice);
  }

  /** Prints the counts, and fails if there is nothing to work on. */
  async close(counts: ReadCounts): Promise<void> {
    const isEmpty = counts.read + this.deletions === 0;
    if (isEmpty && counts.seen === 0 && this.passedOver.length === 1)
      throw new BiotermError('INPUT', this.passedOver[0]);
    this.passedOver.forEach(warn);
    if (!this.options.quiet && counts.seen + this.deletions > 0) console.error(this.line(counts));
    if (isEmpty) throw new BiotermError('INPUT', 'Nothing usable was read. `bioterm help convert` lists the formats.');
    if (this.options.duplicatesLog) await logDuplicates(this.options.duplicatesLog, this.merges);
  }

  private line({ files, seen, read, merged, skipped, deleted, withoutAbstract }: ReadCounts): string {
    const fates = [
      `${number(read)} read${withoutAbstract > 0 ? ` (${number(withoutAbstract)} without abstract)` : ''}`,
      `${counted(merged, 'duplicate')} merged`,
      `${number(skipped)} skipped`,
      `${number(deleted)} deleted`,
    ];
    const unused =
      this.deletions > 0 && deleted === 0 ? ` ${counted(this.deletions, 'deletion')} listed, none applied.` : '';
    return `${counted(seen, 'record')} in ${counted(files, 'file')}: ${fates.join(', ')}.${unused}`;
  }
}
