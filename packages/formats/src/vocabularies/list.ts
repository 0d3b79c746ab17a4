import type { VocabularyLabel } from '@bioterm/core';
import { readLines } from '../input/lines.js';
import type { Source } from '../input/source.js';

const HEADER = /^(terms?|termes?|labels?|libellés?|names?|noms?|concepts?)$/i;
/** "Term" is a term too, so further down it is a header only under a title that a blank line sets apart. */
const TITLED_HEADER = /^(?:.+\n){1,3}[\s,;]*\n"?term(?:s|es?)?"?[ \t,;]*$/im;

/** One term a line. A spreadsheet may have put quotes around it and separators after it. `# ` starts a comment. */
export async function readList(source: Source): Promise<VocabularyLabel[]> {
  const titled = TITLED_HEADER.exec(source.head);
  const isTitled = titled && source.head.slice(0, titled.index).trim() === '';
  const headerLine = isTitled ? source.head.slice(0, titled.index + titled[0].length).split('\n').length : 0;
  const isPadded = source.head.split('\n', 20).every((line) => /(^|[,;])$/.test(line.trim()));
  const labels: VocabularyLabel[] = [];
  for await (const { lines, line } of readLines(source)) {
    for (const raw of lines.slice(Math.max(headerLine - line + 1, 0))) {
      const cell = (isPadded ? raw.replace(/(?<![\s,;])[\s,;]+$/, '') : raw).trim();
      const text = /^"([^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
      if (!/^(# |sep=.?$|[,;]*$)/.test(text)) labels.push({ id: text, text, preferred: true });
    }
  }
  return !isTitled && HEADER.test(labels[0]?.text ?? '') ? labels.slice(1) : labels;
}
