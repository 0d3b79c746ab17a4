import type { Entity, Token } from '@bioterm/core';
import { isBlank, type Lines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { broken, type Entry } from './format.js';
import { readTokenFile, type TokenisedSentence } from './token-file.js';

const DOCUMENT_START = /^-DOCSTART-/i;
/** The token, which may hold spaces where a tab ends it, and the position and type in the last column. */
const ROW = /^ *([^\t]+(?=\t)|\S+)(?:[\t ].*?)??[\t ](?:O|([BIESLU])(?:[-_](\S+))?)\s*$/i;

/** One token a line with its entity tag in the last column: BIO, IOB1, BIOES or BILOU. Tokens are joined by a space. */
export function read(source: Source): AsyncIterable<Entry> {
  return readTokenFile(source, {
    startsDocument: ([first]) => (DOCUMENT_START.test(first) ? {} : undefined),
    sentenceOf,
  });
}

function sentenceOf({ lines, line }: Lines): TokenisedSentence {
  const forms: string[] = [];
  const tokens: Token[] = [];
  const entities: Entity[] = [];
  let open: Entity | undefined;
  let end = -1;
  for (const [i, row] of lines.entries()) {
    if (isBlank(row) || DOCUMENT_START.test(row)) continue;
    const match = ROW.exec(row);
    if (!match && row.startsWith('#')) continue;
    if (!match) throw broken(`line ${line + i} is not a token followed by a tag such as B-Gene, I-Gene or O`);

    const form = match[1];
    const token = { start: end + 1, end: (end += 1 + form.length) };
    forms.push(form);
    tokens.push(token);
    const position = match[2]?.toUpperCase() ?? 'O';
    const type = match[3] ?? 'Entity';
    if ('IEL'.includes(position) && open?.type === type) open.end = end;
    else if (position !== 'O') entities.push((open = { start: token.start, end, type }));
    if (!'BI'.includes(position)) open = undefined;
  }
  return { text: forms.join(' '), tokens, entities };
}
