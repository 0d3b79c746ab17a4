import type { Draft, Entry, FormatOptions } from '../documents/format.js';
import { documentFormats, recognise } from '../documents/formats.js';
import type { Revision } from '../identity/merge-records.js';
import { LIMITS, tooLarge } from '../input/limits.js';
import { isBlank } from '../input/lines.js';
import { Source, type Input } from '../input/source.js';
import type { Origin, Report } from './report.js';
import { toDocument } from './to-document.js';

export interface FileOptions extends FormatOptions {
  /** One of `DOCUMENT_FORMATS`. By default each file's content decides. */
  from?: string;
}

export interface FileRecord extends Revision, Origin {}

/** A usable record with the bytes of input that it took, or a PMID to delete. */
export type Found = { record: FileRecord; bytes: number } | { deletedPmid: string };

/** Reads one file in batches, each to be taken before the next, and reports whatever in it is not usable. */
export async function* readFile(
  input: Input,
  options: FileOptions,
  { counts, notify }: Report,
  onPosition: (bytes: number) => void,
): AsyncGenerator<Iterable<Found>> {
  const source = await Source.open(input);
  const file = source.name;
  const seenBefore = counts.seen;
  let titles = 0;
  let others = 0;
  let bytesTaken = 0;

  function* usable(entries: Iterable<Entry>): Generator<Found> {
    for (const entry of entries) {
      if (!('place' in entry)) others++;
      if ('passedOver' in entry) {
        notify({ kind: 'unsupported', file, cause: entry.passedOver });
      } else if ('deletedPmid' in entry) {
        notify({ kind: 'deletion', file, pmid: entry.deletedPmid });
        yield entry;
      } else {
        if (counts.seen++ === seenBefore) counts.files++;
        const { place } = entry;
        const cause = 'fault' in entry ? entry.fault : faultOf(entry.draft);
        if (cause) {
          counts.skipped++;
          notify({ kind: 'skipped', file, place, cause });
        } else if ('draft' in entry) {
          const document = toDocument(entry.draft, options.abstractLanguage);
          if (document.text === '') titles++;
          yield {
            record: { document, revised: entry.draft.revised, file, place },
            bytes: source.bytesRead - bytesTaken,
          };
          if (source.bytesRead > bytesTaken) onPosition(source.position);
          bytesTaken = source.bytesRead;
        }
      }
    }
  }

  try {
    const recognised = await recognise(source, options);
    if ('unsupported' in recognised) return notify({ kind: 'unsupported', file, cause: recognised.unsupported });
    const { read } = await documentFormats[recognised.format].load();
    for await (const entries of read(source, options)) yield usable(Symbol.iterator in entries ? entries : [entries]);
    const records = counts.seen - seenBefore;
    if (records + others === 0)
      notify({ kind: 'unsupported', file, cause: `it holds no ${recognised.format} record.` });
    else if (titles > 0 && titles === records)
      notify({ kind: 'no-abstracts', file, records, advice: adviceFor(source) });
  } finally {
    await source.close();
  }
}

function faultOf({ title = '', text }: Draft): string | undefined {
  if (Math.max(title.length, text.length) > LIMITS.documentText)
    return tooLarge('its text', LIMITS.documentText).message;
  return isBlank(title) && isBlank(text) ? 'it has neither title nor text' : undefined;
}

function adviceFor({ head }: Source): string {
  return /NIHMS ID|Journal\/Book/i.test(head)
    ? "PubMed's CSV export leaves them out: choose Save > Format: PubMed instead."
    : 'Export it again with abstracts or, if a table has them under another name, give that with --text-column.';
}
