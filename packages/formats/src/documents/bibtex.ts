import { plugins, type BibtexEntry } from '@citation-js/core';
import { cutShort } from '../input/cut-short.js';
import { readBlocks } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { doiOf, languageOf, pmidOf, pmidWithin, yearOf } from './fields.js';
import type { Draft, Entry } from './format.js';
import { fromLatex } from './latex.js';
import { abstractOf } from './abstract.js';
import { listOf, plain, titleOf } from './markup.js';

const OPENING = /^\s*@([a-z]+) ?([{(])([^,=\n]*)/i;

/** BibTeX and BibLaTeX. The library gets one entry at a time, as it gives up on a whole file for one broken entry. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  const macros = new Map<string, string>();
  for await (const { lines, line, last } of readBlocks(source, (text) => OPENING.test(text))) {
    const [opening, type, bracket, key] = OPENING.exec(lines[0]) ?? [];
    if (!opening || /^(comment|preamble)$/i.test(type)) continue;
    const block = lines.join('\n');
    const body = block.slice(opening.length, block.lastIndexOf(bracket === '{' ? '}' : ')') + 1);
    if (/^string$/i.test(type)) {
      macros.set(key.trim().toLowerCase(), `${opening}${body}\n`);
      continue;
    }
    const used = [...body.matchAll(/[=#]\s*([a-z][\w-]*)/gi)].map(([, name]) => macros.get(name.toLowerCase()) ?? '');
    // Scopus writes spaces into keys and into field names, as in `funding_text 1`.
    const entries = parse(
      `${used.join('')}@misc${bracket}key${body.replace(/^(\s?[\w-]+)[ \u00A0](?=\d+ ?=)/gm, '$1')}`,
    );
    if (!entries && last && !/^\s*[})]\s*$/m.test(block)) throw cutShort(`it ends inside the entry at line ${line}`);
    if (!entries)
      yield { place: `line ${line}`, fault: 'it is not valid BibTeX: a brace, quote or comma is missing or stray' };
    for (const [i, entry] of (entries ?? []).entries())
      yield { place: `line ${line}`, draft: draftOf(entry, i === 0 ? key.trim() : entry.label) };
  }
}

function parse(source: string): BibtexEntry[] | undefined {
  try {
    return plugins.input.data(source, '@biblatex/text');
  } catch {
    return undefined;
  }
}

function draftOf({ properties }: BibtexEntry, key: string): Draft {
  const raw = (...names: string[]): string => String(names.map((name) => properties[name]).find(Boolean) ?? '');
  const field = (...names: string[]): string => fromLatex(raw(...names));
  const pmid = pmidOf(field('pmid', 'pubmed_id', 'pubmed-id')) ?? pmidWithin(raw('url')) ?? pmidWithin(raw('note'));
  const keywords = plain(field('author_keywords', 'keywords'));
  return {
    id: pmid ?? key,
    title: titleOf(field('title', 'booktitle')),
    ...abstractOf(field('abstract')),
    year: yearOf(raw('year', 'date')),
    publicationLanguage: languageOf(field('language', 'langid')),
    pmid,
    doi: doiOf(raw('doi').replace(/[{}\\]/g, '')),
    journal: plain(field('journal', 'journaltitle', 'booktitle')),
    keywords: listOf([keywords], keywords.includes(';') ? ';' : ','),
  };
}
