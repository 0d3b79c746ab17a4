import type { Document } from '@bioterm/core';

// prettier-ignore
const GREEK = [
  'alpha', 'beta', 'gamma', 'delta', 'epsilon', 'zeta', 'eta', 'theta', 'iota', 'kappa', 'lambda', 'mu', 'nu',
  'xi', 'omicron', 'pi', 'rho', 'sigma', 'sigma', 'tau', 'upsilon', 'phi', 'chi', 'psi', 'omega',
];

/** What databases add after a title: `[French]`, `[References].`, or the title in its own language. */
const TITLE_NOTE = /(?<=[^\s[])\s+\[[^[\]\d]{4,}\]\.?$/;
/** A notice that opens an abstract runs to its first full stop, and one that closes it runs to the end. */
const OPENING_NOTICE = /^(?:copyright )?©[^.]{0,120}\.\s*/i;
const CLOSING_NOTICE =
  /(?:[.?!)\]] ?\(?(?:(?:crown )?copyright\b|\(c\) ?\d{4}|published by|psyc\w* database record|this article is protected)|(?<=\S) ?©)[^]{0,600}$/i;
/** Up to five words and a colon at the start of a sentence. One database has such headings in markup, another inline. */
const HEADING = /(?<=^|[.?!)\]] |\n)\p{Lu}[\p{L}/&,()-]{1,24}(?: [\p{L}/&,()-]{1,24}){0,4} ?:/gu;

/** Only the letters and digits, without case or accents, and with Greek letters spelled out as older records have them. */
function letters(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase().replace(/[^a-z0-9]+/g, '');
  return text
    .replace(/[®™]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[α-ω]/g, (letter) => GREEK[letter.charCodeAt(0) - 'α'.charCodeAt(0)])
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** A title without what differs between databases. */
export function comparableTitle({ title = '' }: Pick<Document, 'title'>): string {
  return letters(title.includes('[') ? title.replace(TITLE_NOTE, '') : title);
}

/** An abstract without what differs between databases: case, punctuation, headings and the copyright line. */
export function comparableText({ text }: Pick<Document, 'text'>): string {
  const body = text.replace(OPENING_NOTICE, '').replace(CLOSING_NOTICE, '');
  // In a few words, the one before a lone colon may be what sets two texts apart.
  const hasHeadings = body.length > 300 || (body.match(HEADING)?.length ?? 0) > 1;
  return letters(hasHeadings ? body.replace(HEADING, '') : body);
}
