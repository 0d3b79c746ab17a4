import { cutShort } from '../input/cut-short.js';
import { isBlank, readBlocks } from '../input/lines.js';
import type { Source } from '../input/source.js';
import type { Entry } from './format.js';
import { joinPassages, pmidIn } from './passages.js';

const TEXT_LINE = /^([^|\t]+)\|([ta])\|/i;

/** PubTator: `id|t|title`, `id|a|abstract`, then a line for each mention, whose offsets count the title too. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  const opens = (line: string, previous: string): boolean => {
    const match = TEXT_LINE.exec(line);
    return (
      match !== null && (match[2].toLowerCase() === 't' || !(isBlank(previous) || previous.startsWith(`${match[1]}|`)))
    );
  };
  for await (const { lines, line, last } of readBlocks(source, opens)) {
    const id = TEXT_LINE.exec(lines[0])?.[1].trim();
    if (!id) continue;
    const texts = { t: [] as string[], a: [] as string[] };
    const rows: string[][] = [];
    let open = texts.t;
    for (const text of lines.filter((text) => !isBlank(text))) {
      const match = TEXT_LINE.exec(text);
      if (match) open = texts[match[2].toLowerCase() as 't' | 'a'];
      if (match || !text.includes('\t')) open.push(text.slice(match?.[0].length));
      else rows.push(text.split('\t'));
    }
    if (last && texts.a.length === 0 && lines.at(-1)) throw cutShort(`the record at line ${line} has no abstract line`);
    const title = texts.t.join(' ');
    // Spaces after the title count in the offsets, unless an editor added them later.
    const shifts = [...new Set([title.length + 1, title.trimEnd().length + 1])];
    const mentions = rows.flatMap(([, start, , text, type = 'Entity']) =>
      shifts.map((shift) => ({ offset: Number(start) - shift, text, type: type.trim() })),
    );
    const abstract = joinPassages([{ text: texts.a.join(' ').trimEnd(), mentions }]);
    yield { place: `line ${line}`, draft: { id, pmid: pmidIn(id), title: title.trim(), ...abstract } };
  }
}
