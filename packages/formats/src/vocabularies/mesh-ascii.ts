import type { VocabularyLabel } from '@bioterm/core';
import { cutShort } from '../input/cut-short.js';
import { readBlocks } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { addConcept } from './concept.js';

/** NLM's ASCII MeSH. An entry term may be followed by `|` and its attributes. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const labels: VocabularyLabel[] = [];
  for await (const { lines, line, last } of readBlocks(source, (text) => /^\*NEWRECORD/i.test(text))) {
    const values = (field: RegExp): string[] =>
      lines.filter((text) => field.test(text)).map((text) => text.slice(text.indexOf('=') + 1).split('|')[0]);
    const names = values(/^(MH|NM|SH) =/i);
    const id = values(/^UI =/i)[0]?.trim();
    if (last && !id) throw cutShort(`the record at line ${line} has no UI`);
    if (names.length > 0)
      addConcept(labels, id ?? names[0].trim(), [...names, ...values(/^(PRINT ENTRY|ENTRY|SY) =/i)], 'en');
  }
  return labels;
}
