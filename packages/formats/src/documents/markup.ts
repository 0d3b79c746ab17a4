import { decodeHTMLStrict } from 'entities/decode';

// Only tags that publishers use count, and only with well-formed attributes, so `P<0.01 at age >65` is left alone.
const ATTRIBUTES = String.raw`(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[\w#%]+))*\s*/?>`;
const INLINE =
  'a|b|i|u|em|strong|sub|sup|inf|sc|scp|small|span|font|italic|bold|underline|mml:\\w+|(?:jats|ovid):[\\w-]+';
const BLOCK = '(?:jats:|ovid:)?(?:p|br|div|sec|ul|ol|li|list|list-item|title|h[1-6]|abstracttext)';
const INLINE_TAG = new RegExp(`</?(?:${INLINE})${ATTRIBUTES}`, 'gi');
const BLOCK_TAG = new RegExp(`</?${BLOCK}${ATTRIBUTES}`, 'gi');
const EXPONENT = /(?<=\d)<(?:\w+:)?sup>(?=\s*[-+−–]?\d)/gi;
const HAS_TAGS = /<\/[a-zA-Z]|<(?:br|BR) ?\/?>|<[pP]>\s*[A-Z]/;

/** A field on one line, without the HTML tags and entities that vendors leave in it. */
export function plain(field = ''): string {
  return collapse(withoutMarkup(field));
}

/** {@link plain} for a database that never doubles a space, and so needs no search for that. */
export function plainWrapped(field = ''): string {
  const text = withoutMarkup(field);
  return text === field ? unwrap(text) : collapse(text);
}

/** {@link plain} for a field whose line breaks part paragraphs. */
export function plainLines(field = ''): string {
  return withoutMarkup(field)
    .split(/[\r\n]+/)
    .map(collapse)
    .filter(Boolean)
    .join('\n');
}

function withoutMarkup(field: string): string {
  if (field.includes('\0')) return withoutMarkup(field.replaceAll('\0', ''));
  const hasTags = field.includes('<') && HAS_TAGS.test(field);
  // An exponent keeps a mark, or 10<sup>5</sup> would read 105.
  const text = hasTags ? field.replace(EXPONENT, '^').replace(BLOCK_TAG, ' ').replace(INLINE_TAG, '') : field;
  return text.includes('&') ? decodeHTMLStrict(text) : text;
}

/** Wrapped text on one line. This is four times faster than a pattern. */
function unwrap(text: string): string {
  let line = '';
  let from = 0;
  for (let end; (end = text.indexOf('\n', from)) >= 0; from = end + 1) {
    const part = text.slice(from, end).trim();
    if (part) line += `${part} `;
  }
  return from === 0 ? text.trim() : (line + text.slice(from).trim()).trim();
}

/** Text on one line, with single spaces. */
export function collapse(text: string): string {
  const line = unwrap(text);
  return / {2}/.test(line) || line.includes('\t') || line.includes('\r') ? line.replace(/[ \t\r]+/g, ' ') : line;
}

/** The title, or the one in the paper's own language where PubMed has only a placeholder. */
export function titleOf(title: string | undefined, vernacular?: string): string {
  const text = plain(title);
  return /^(\[(not available|no title available|in process citation)\]\.?)?$/i.test(text) ? plain(vernacular) : text;
}

/** The distinct items of list fields. */
export function listOf(fields: readonly (string | undefined)[], separator: string | RegExp = ';'): string[] {
  return [
    ...new Set(fields.flatMap((field) => (field ? plainLines(field).split(separator) : [])).map(collapse)),
  ].filter(Boolean);
}
