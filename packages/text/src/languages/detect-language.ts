import type { Document } from '@bioterm/core';
import { hashText } from '../hash.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { fold } from '../tokens/fold.js';
import { LANGUAGE_CODES, LANGUAGES } from './index.js';

/** The characters read at first, and when they leave doubt. */
const GLANCE = 240;
const SAMPLE = 3000;
/** A language is evident when its marker words are this varied and this dense, and others have next to none. */
const LEAST_MARKERS = 3;
const CHARACTERS_A_MARKER = 70;
const WORDS_A_MARKER = 10;
/** With less of a text's letters in known words, it may be in another language. */
const FAMILIAR = 0.75;
/** Fewer letters than this are never clearly in another language written in Latin script. */
const LEAST_LETTERS = 30;

/** In letters. */
const MARKER_WEIGHT = 5;
const CLEAR_LEAD = 1.1;
/** ISO 639-2's code for it. */
const UNDETERMINED = 'und';

/** Each match takes the space before it, since a pattern that opens with a look-behind is tried at every letter. */
const MARKERS = LANGUAGES.map(({ markers }) => new RegExp(` (?:${[...markers].join('|')})(?= )`, 'g'));
/** Words of letters, but not acronyms or names with digits, which belong to no language. */
const WORD =
  /(?<![\p{L}\p{M}\p{N}])(?:\p{L}['’](?=\p{L})|(?:\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*|\p{Lu}{5,})(?![\p{L}\p{M}\p{N}]))/gu;

/** The language of a text that plainly shows it, at the cost of a glance. */
export const evidentLanguage = ({ text }: Document): string | undefined =>
  languageOfMiddle(text, GLANCE) ?? languageOfMiddle(text, SAMPLE);

/** Abstracts may open with a note, or close with a notice, in another language. */
function languageOfMiddle(text: string, length: number): string | undefined {
  const start = Math.max(0, (text.length - length) >> 1);
  const middle = text.slice(start, start + length);
  const found = MARKERS.map((marker): string[] => middle.match(marker) ?? []);
  const most = found.reduce((a, b) => (b.length > a.length ? b : a));
  const others = found.reduce((sum, { length }) => sum + length, -most.length);
  const evident = most.length * CHARACTERS_A_MARKER >= middle.length && others * 8 < most.length;
  return evident && new Set(most).size >= LEAST_MARKERS ? LANGUAGE_CODES[found.indexOf(most)] : undefined;
}

/**
 * A document's ISO 639-1 code. A doubtful text takes the language that knows more of its words, and on a tie the one
 * that its record states. Only a text that none of them knows well goes to a general detector.
 */
export async function detectLanguage(document: Document): Promise<string> {
  const evident = evidentLanguage(document);
  if (evident) return evident;

  const { title = '', text } = document;
  // A title is often a translation, so it speaks only for a text that says little.
  const sample = (text.length > LEAST_LETTERS ? text : `${text} ${title}`).slice(0, SAMPLE);
  const words = ((/\p{Ll}/u.test(sample) ? sample : sample.toLowerCase()).match(WORD) ?? [])
    .map(fold)
    .filter((word) => word.length > 1 || word === 'à');
  const lexicons = await Promise.all(LANGUAGE_CODES.map(loadLexicon));
  const evidence = LANGUAGES.map(({ code }): number => (code === document.language ? 0.5 : 0));
  let familiar = 0;
  for (const word of words) {
    // Plain text quotes other languages, so a word that only it knows counts for less than a dictionary's.
    const knowledge = lexicons
      .map((lexicon) => lexicon.get(hashText(word)))
      .map((entry) => (!entry ? 0 : entry[0] ? 1 : 0.6));
    LANGUAGES.forEach(
      ({ markers, linkingWords }, index) =>
        (evidence[index] +=
          knowledge[index] * word.length + (markers.has(word) || linkingWords.has(word) ? MARKER_WEIGHT : 0)),
    );
    if (knowledge.some(Boolean)) familiar += word.length;
  }
  const likeliest = LANGUAGES[evidence.indexOf(Math.max(...evidence))];
  // A list of authors is full of unknown words, but what joins them still shows the language.
  const marked = words.filter((word) => likeliest.markers.has(word));
  const joined = new Set(marked).size > 1 && marked.length * WORDS_A_MARKER >= words.length;
  if (joined || familiar >= FAMILIAR * words.join('').length) return likeliest.code;
  return (await thirdLanguage(words.join(' '), likeliest.code)) ?? likeliest.code;
}

/** The language of a text that is clearly in none of ours. */
async function thirdLanguage(text: string, likeliest: string): Promise<string | undefined> {
  // Greek letters alone, or within a Latin word, are symbols.
  const foreignScript =
    (text.match(/[^\p{sc=Latin}\p{sc=Greek}\p{M} ]|\p{sc=Greek}(?=\p{sc=Greek})/gu)?.length ?? 0) > text.length / 2;
  if (text.length < LEAST_LETTERS && !foreignScript) return undefined;
  const { eld } = await import('eld/extrasmall');
  const verdict = eld.detect(text);
  const { language } = verdict;
  if (LANGUAGE_CODES.includes(language)) return undefined;
  if (foreignScript) return language || UNDETERMINED;
  const scores = verdict.getScores();
  return verdict.isReliable() && scores[language] > CLEAR_LEAD * (scores[likeliest] ?? 0) ? language : undefined;
}
