import { cutShort } from '../input/cut-short.js';
import { readLines, type Lines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import type { Entries, Entry, FormatOptions } from './format.js';
import { jsonEntries } from './json-entries.js';

/** JSON Lines: one record a line. */
export async function* read(source: Source, options: FormatOptions): Entries {
  for await (const lines of readLines(source)) yield entriesOf(lines, options);
}

function* entriesOf({ lines, line, last }: Lines, options: FormatOptions): Generator<Entry> {
  for (let i = 0; i < lines.length; i++) {
    const json = lines[i].trim();
    if (json === '') continue;
    const place = `line ${line + i}`;
    let record: unknown;
    try {
      record = JSON.parse(json);
    } catch {
      if (last && !json.endsWith('}')) throw cutShort(`${place} stops inside a record`);
      yield { place, fault: 'it is not valid JSON' };
      continue;
    }
    for (const entry of jsonEntries(record, place, options)) yield entry;
  }
}
