import { BiotermError, type VocabularyLabel } from '@bioterm/core';
import { languageOf } from '../documents/fields.js';
import { cutShort } from '../input/cut-short.js';
import { isBlank, readLines } from '../input/lines.js';
import type { Source } from '../input/source.js';

/** The UMLS Metathesaurus's names (UMLS Reference Manual, 3.3.4), each once a concept, without the suppressed ones. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const labels: VocabularyLabel[] = [];
  // The file is sorted by concept, so repeats need only be sought among the current one's labels.
  const current = new Map<string, VocabularyLabel>();
  for await (const { lines, line, last } of readLines(source)) {
    for (const [i, row] of lines.entries()) {
      if (isBlank(row)) continue;
      const columns = row.trim().split('|');
      if (columns.length < 18 && last) throw cutShort(`line ${line + i} stops inside a row`);
      if (columns.length < 18) throw new BiotermError('INPUT', `line ${line + i} lacks MRCONSO.RRF's 18 columns.`);
      const [id, languageName, termStatus, , stringType, , isPreferred] = columns;
      const [text, , suppress] = columns.slice(14);
      if (/^[OEY]$/i.test(suppress)) continue;
      if (id !== labels.at(-1)?.id) current.clear();
      const key = `${languageName}|${text}`;
      const label = current.get(key) ?? {
        id,
        text: copyOf(text),
        preferred: false,
        language: languageOf(languageName),
      };
      label.preferred ||= `${termStatus} ${stringType} ${isPreferred}`.toUpperCase() === 'P PF Y';
      if (!current.has(key)) labels.push(label);
      current.set(key, label);
    }
  }
  return labels;
}

/** A slice keeps its whole source alive, and this file has gigabytes. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
}
