import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';

/** Signs that abstracts are full of, and that the library leaves as commands. */
// prettier-ignore
const SIGNS = new Map(Object.entries({
  pm: '±', times: '×', cdot: '·', leq: '≤', le: '≤', geq: '≥', ge: '≥', leqslant: '≤', geqslant: '≥', neq: '≠', sim: '∼',
  approx: '≈', circ: '°', infty: '∞', rightarrow: '→', to: '→', prime: '′', lt: '<', gt: '>', mathrm: '', text: '', mbox: '',
}));

const GROUP = String.raw`\{(?:[^{}]|\{[^{}]{0,200}\}){0,200}\}`;

/**
 * The pieces of a value that are LaTeX: a formula, an accent with its letter, a command with its argument, or a brace.
 * A formula has no space at either end and no digit after it, unlike "$5-$10".
 */
const PIECE = new RegExp(
  [
    String.raw`\$(?!\s)(?:[^$\\]|\\.){1,200}(?<!\s)\$(?!\d)`,
    String.raw`\\(?:['"\x60^~=.]|[cvuHkr](?![a-z])) ?(?:${GROUP}|\\?[a-z])`,
    String.raw`\\(?:[a-z]+(?:${GROUP})?|.)`,
    '[{}]',
  ].join('|'),
  'gi',
);

/** The same few pieces come again and again. */
const converted = new Map<string, string>();
const REMEMBERED = 10_000;

/**
 * A BibTeX value as text, perhaps with HTML tags. Exports put plain prose where LaTeX is due, so only what is clearly
 * LaTeX is converted, and "US$ 5" or "~5 mg" keeps its sign.
 */
export function fromLatex(value: string): string {
  return value.replace(/~(?<=[\p{L}\d]\.?~)(?=[\p{L}\d])/gu, ' ').replace(PIECE, (piece) => {
    if (converted.size === REMEMBERED) converted.clear();
    if (!converted.has(piece)) converted.set(piece, convert(piece));
    return converted.get(piece) as string;
  });
}

function convert(piece: string): string {
  const abstract = piece.replace(/\\([a-z]+)/g, (command, name: string) => SIGNS.get(name) ?? command);
  try {
    const entry = { type: 'misc', label: '', properties: { abstract } };
    return plugins.input.data(entry, '@biblatex/entry+object')[0].abstract ?? '';
  } catch {
    // A lone brace is markup, and other LaTeX that is not well-formed is still the authors' text.
    return piece.replace(/[{}]/g, '');
  }
}
