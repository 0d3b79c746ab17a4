import { TAGS, type Tag, type Token } from '@bioterm/core';
import { cutShort } from '../input/cut-short.js';
import { isBlank, type Lines } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { languageOf, yearOf } from './fields.js';
import { broken, type Draft, type Entry } from './format.js';
import { readTokenFile, type TokenisedSentence } from './token-file.js';

interface Word {
  form: string;
  spaceAfter: boolean;
  token: Token;
}

/** CoNLL-U (universaldependencies.org/format.html). Dependencies and empty nodes are not kept. */
export function read(source: Source): AsyncIterable<Entry> {
  return readTokenFile(source, { startsDocument, sentenceOf });
}

function comment(lines: string[], key: string): string | undefined {
  for (const line of lines) {
    if (!line.startsWith('#')) break;
    const equals = line.indexOf('=');
    if (equals > 0 && line.slice(1, equals).trim().toLowerCase() === key) return line.slice(equals + 1).trim();
  }
  return undefined;
}

function startsDocument(lines: string[]): Omit<Draft, 'text'> | undefined {
  if (!lines.some((line) => line.startsWith('#') && /^#\s*newdoc\b/i.test(line))) return undefined;
  return {
    id: comment(lines, 'newdoc id'),
    title: comment(lines, 'title'),
    year: yearOf(comment(lines, 'year')),
    language: languageOf(comment(lines, 'language')),
  };
}

function sentenceOf(block: Lines): TokenisedSentence {
  const words = wordsOf(block);
  const stated = comment(block.lines, 'text');
  const tokens = words.map(({ token }) => token);
  if (stated !== undefined && align(words, stated)) return { text: stated, tokens };
  const text = words
    .map(({ form, spaceAfter }, i) => (spaceAfter && i < words.length - 1 ? `${form} ` : form))
    .join('');
  align(words, text);
  return { text, tokens };
}

function wordsOf({ lines, line, last }: Lines): Word[] {
  const words: Word[] = [];
  let contractionEnd = 0;
  for (const [i, row] of lines.entries()) {
    if (row.startsWith('#') || isBlank(row)) continue;
    const columns = row.split('\t');
    if (columns.length < 10 && last && i === lines.length - 1) throw cutShort(`line ${line + i} stops inside a token`);
    if (columns.length < 10 || isBlank(columns[1]))
      throw broken(`line ${line + i} lacks its ten tab-separated columns`);
    const [id, form] = columns;
    if (id.includes('.')) continue;
    const token = tokenOf(columns, line + i);
    if (Number(id) <= contractionEnd && words.length > 0) {
      addPart(words[words.length - 1].token, form, token);
    } else {
      words.push({ form: form.trim(), spaceAfter: !/SpaceAfter=No/i.test(columns[9]), token });
      contractionEnd = Number(id.split('-')[1] ?? 0);
    }
  }
  return words;
}

function tokenOf([, form, lemma, upos, xpos, features]: string[], line: number): Token {
  const token: Token = { start: 0, end: 0 };
  if (upos !== '_') {
    token.tag = TAGS[TAGS.indexOf(upos.toUpperCase() as Tag)];
    if (!token.tag) throw broken(`line ${line} has "${upos}", which is not a universal tag`);
  }
  if (lemma !== '_' || form === '_') token.lemma = lemma;
  if (xpos !== '_') token.treebankTag = xpos;
  if (features !== '_') token.morphology = features;
  return token;
}

function addPart(contraction: Token, form: string, word: Token): void {
  if (!contraction.parts) Object.assign(contraction, word, { parts: [] });
  contraction.parts?.push({ form, tag: word.tag, lemma: word.lemma });
}

/** Gives the tokens their offsets, and tells whether they spell out the whole text. */
function align(words: Word[], text: string): boolean {
  let end = 0;
  for (const { form, token } of words) {
    token.start = text.indexOf(form, end);
    if (token.start < 0 || !isBlank(text.slice(end, token.start))) return false;
    token.end = end = token.start + form.length;
  }
  return end === text.length;
}
