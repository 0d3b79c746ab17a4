import { parseJson } from '../input/json.js';
import type { Source } from '../input/source.js';
import type { Entries, FormatOptions } from './format.js';
import { jsonEntries } from './json-entries.js';

/** One JSON value: a record, a list of records, or an object that wraps such a list, as a BioC collection does. */
export async function* read(source: Source, options: FormatOptions): Entries {
  yield jsonEntries(parseJson(await source.wholeText()), undefined, options);
}
