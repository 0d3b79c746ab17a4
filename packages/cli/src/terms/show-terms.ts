import type { Term, TermList } from '@bioterm/core';
import { printable, type Screen } from '../terminal.js';
import { showExample } from './show-example.js';

const LANGUAGE_NAMES: Partial<Record<string, string>> = { en: 'English', fr: 'French' };

/** Below this, the notes give up their column and go under the term. */
const NARROWEST_NOTES = 16;
const WIDEST_TERM = 44;
/** Columns are as wide as this many rows need. */
const ROWS_PER_BLOCK = 1000;

const showScore = (score: number): string => (Math.abs(score) >= 1000 ? score.toFixed(0) : score.toFixed(3));

export function* showTerms(list: TermList, screen: Screen): Generator<string> {
  let block: Term[] = [];
  let isEmpty = true;
  for (const term of list.terms) {
    if (!isEmpty && (term.rank === 1 || block.length === ROWS_PER_BLOCK)) {
      yield showBlock(block, list, screen) + (term.rank === 1 ? '\n' : '');
      block = [];
    }
    block.push(term);
    isEmpty = false;
  }
  yield isEmpty ? 'No terms.\n' : showBlock(block, list, screen);
}

function showBlock(terms: Term[], { measure }: TermList, screen: Screen): string {
  const [first] = terms;
  const head = ['', 'Term', 'Score', 'Count', 'Docs', ...(first.against ? ['Against'] : [])];
  const rows = terms.map(({ rank, term, score, frequency, documentFrequency, against }) =>
    [rank, printable(term), showScore(score), frequency, documentFrequency, against?.frequency ?? []]
      .flat()
      .map(String),
  );
  const widths = head.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  const figuresWidth = widths.reduce((sum, width) => sum + width + 2, -widths[1]);
  widths[1] = Math.max(Math.min(widths[1], WIDEST_TERM, screen.width - figuresWidth), head[1].length);
  const line = (cells: string[]): string =>
    cells.map((cell, column) => (column === 1 ? cell.padEnd(widths[1]) : cell.padStart(widths[column]))).join('  ');
  const room = screen.width - figuresWidth - widths[1];
  const indent = ' '.repeat(widths[0] + 2);

  const title =
    first.document === undefined ? `${LANGUAGE_NAMES[first.language]} terms by ${measure}` : printable(first.document);
  const lines = first.rank === 1 ? [screen.paint('bold', title), screen.paint('dim', line(head))] : [];
  terms.forEach((term, at) => {
    const notes = printable(notesOf(term));
    const isBeside = room >= NARROWEST_NOTES && !term.match;
    const [rank, name, ...figures] = rows[at];
    // On a terminal, a term that is too long for its column stands above its figures.
    const isAbove = screen.isTerminal && name.length > widths[1];
    if (isAbove) lines.push(line([rank, name]));
    const row = line(isAbove ? ['', '', ...figures] : rows[at]);
    lines.push(row + (notes && isBeside ? `  ${screen.paint('dim', cut(notes, room))}` : ''));
    if ((term.match ?? term.decision) && !isBeside)
      lines.push(indent + screen.paint('dim', cut(notes, screen.width - indent.length)));
    for (const example of term.examples ?? []) lines.push(indent + showExample(example, screen));
  });
  return `${lines.join('\n')}\n`;
}

const cut = (text: string, width: number): string => (text.length > width ? `${text.slice(0, width - 1)}…` : text);

function notesOf({ term, variants, decision, match, relations = [] }: Term): string {
  const others = variants.map(({ text }) => text).filter((text) => text !== term);
  const parent = relations.find(({ type }) => type === 'parent');
  const status = match && [
    match.status,
    match.status === 'variant' && `of ${match.label}`,
    match.id !== match.label && match.id,
  ];
  return [decision, status?.filter(Boolean).join(' '), parent && `under ${parent.label}`, others.join(', ')]
    .filter(Boolean)
    .join('; ');
}
