import { basename } from 'node:path';
import { LIMITS } from '../input/limits.js';
import type { Source } from '../input/source.js';
import type { Entry } from './format.js';

/** Plain text: the file is one document, named like the file. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  const text = await source.wholeText(LIMITS.record);
  yield { place: 'line 1', draft: { id: basename(source.name), text } };
}
