import type { Variant } from '@bioterm/core';
import { ABBREVIATED, TITLE_CASE, UPPER_CASE } from '../candidates/codes.js';
import type { Mention } from '../statistics/postings.js';
import { collapse, owesCapital } from './collapse.js';
import { spell } from './spelling.js';

export interface Forms {
  /** The commonest form without an abbreviation, if there is one. */
  term: string;
  variants: Variant[];
  /** Those without an abbreviation. */
  fullForms: string[];
}

/** Compares by code unit, which no locale changes. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : +(a > b));

/** ASCII without a capital. */
const PLAIN = /^[ -@[-~]*$/;
const CAPITALISED = /(?<![\p{L}\p{N}])\p{Lu}\p{Ll}+(?![\p{L}\p{N}])|^[LD](?=['’])/gu;
const FIRST_CAPITALISED = /^\p{Lu}\p{Ll}+(?![\p{L}\p{N}])/u;
/** Words in capitals that are too long for an abbreviation, with any short ones beside them. */
const SHOUTED = /^(?=\p{Lu}{2,}(?: \p{Lu}+)+$).*\p{Lu}{6}/u;
const BREAK_AFTER_HYPHEN = /(?<=-)[\r\n]\s*/g;
const lower = (text: string): string => text.toLowerCase();

/** A mention's text, less the capitals that come from its place and not from its words. */
function uncapitalise(written: string, mention: Mention): string {
  const { segment, sentence, occurrence } = mention;
  if (PLAIN.test(written)) return written;
  const traits = segment.traits[sentence];
  if (traits & UPPER_CASE)
    return segment.flags[occurrence] & ABBREVIATED ? written : written.replace(/\S+/g, lowerWord);
  if (traits & TITLE_CASE) return written.replace(CAPITALISED, lower);
  if (SHOUTED.test(written)) return lower(written);
  return owesCapital(mention) ? written.replace(FIRST_CAPITALISED, lower) : written;
}

const lowerWord = (word: string): string => (/\d/.test(word) || word.length === 1 ? word : lower(word));

/** A casing that was guessed yields to any that is written. */
const GUESS = 2 ** -24;

interface Group {
  frequency: number;
  inFull: number;
  casings: Map<string, number>;
}

const isInFull = ({ segment, occurrence }: Mention): boolean => !(segment.flags[occurrence] & ABBREVIATED);

function writtenAs({ segment, start, end }: Mention): string {
  const text = spell(segment, start, end);
  return text.includes('\n') || text.includes('\r') ? text.replace(BREAK_AFTER_HYPHEN, '') : text;
}

/** What the mentions that are one short form stand for. Their definitions lie outside the scope. */
function longFormsOf(mentions: readonly Mention[]): string[] {
  const longForms = mentions.flatMap(
    ({ segment, start, end }) => (end - start === 1 && segment.longForms.get(segment.words[start])) || [],
  );
  // Descending, so that lower case comes first.
  return [...new Set(longForms)].sort((a, b) => a.length - b.length || compareText(b, a));
}

/** Forms that differ only in case are one variant, shown in its commonest case. */
export function formsOf(mentions: readonly Mention[]): Forms {
  if (mentions.length === 1) {
    const text = uncapitalise(writtenAs(mentions[0]), mentions[0]);
    const fullForms = isInFull(mentions[0]) ? [text] : longFormsOf(mentions);
    return { term: fullForms[0] ?? text, variants: [{ text, frequency: 1 }], fullForms };
  }
  const kinds = collapse(mentions);
  const groups = new Map<string, Group>();
  for (const { mention, count } of kinds) {
    const written = writtenAs(mention);
    const key = lower(written);
    const text = key === written ? written : uncapitalise(written, mention);
    let group = groups.get(key);
    if (!group) groups.set(key, (group = { frequency: 0, inFull: 0, casings: new Map() }));
    group.frequency += count;
    if (isInFull(mention)) group.inFull += count;
    group.casings.set(text, (group.casings.get(text) ?? 0) + count * (text === written ? 1 : GUESS));
  }
  const forms = Array.from(groups.values(), ({ frequency, inFull, casings }) => {
    const [[text]] = [...casings].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(b, a));
    return { text, frequency, inFull };
  }).sort((a, b) => b.frequency - a.frequency || a.text.length - b.text.length || compareText(a.text, b.text));
  const writtenInFull = forms.filter(({ inFull }) => inFull > 0).map(({ text }) => text);
  const fullForms = writtenInFull.length > 0 ? writtenInFull : longFormsOf(kinds.map(({ mention }) => mention));
  return {
    term: fullForms[0] ?? forms[0].text,
    variants: forms.map(({ text, frequency }) => ({ text, frequency })),
    fullForms,
  };
}
