import { fold, hashText, mix, unaccented } from '@bioterm/text/words';
import { CONTENT, INDEX } from '../candidates/codes.js';
import { CAPITALISED, LOWER } from '../candidates/nature.js';
import { Describer, type Word } from '../candidates/words.js';
import type { Language } from '../languages/language.js';
import { FACTS, stemHash, wordHash, type Knowledge } from './knowledge.js';

/** What the model knows of a written word. */
export interface WordProfile {
  /** Hashed attributes, the word's identity first. Each is weighed apart in every place that the word can have in a term. */
  traits: number[];
  /** Its part of a phrase's hash: 0 for a link word. */
  stem: number;
  /** Its frequency in general language, on the Zipf scale. */
  zipf: number;
  /** The higher of that and its frequency in biomedical abstracts. */
  usualZipf: number;
  /** From 0 for an everyday word to 5 for a specialist one, or -1 for a link word or a sign. */
  grade: number;
}

/** The Zipf value taken for a word that the table of general language lacks. */
const UNSEEN_ZIPF = 1.5;
const [FREQUENCY, BURSTINESS, MENTION_SHARE] = (['frequency', 'burstiness', 'mentionShare'] as const).map((name) =>
  FACTS.indexOf(name),
);
/** Added to a word's grade by how often it is part of a concept's name. */
const GRADE_BY_MENTIONS = [0, 0, 0, 1, 2, 2];
const NO_ENTRY = [0, 3, 0, 0] as const;

const zipfOf = (key: string, { general }: Knowledge): number => (general.get(hashText(key)) ?? 4 * UNSEEN_ZIPF) / 4;

function fact(facts: string | undefined, at: number): number {
  const digit = facts ? facts.charCodeAt(at) : 48;
  return digit - (digit < 97 ? 48 : 87);
}

export function profileOf(text: string, language: Language, knowledge: Knowledge): WordProfile {
  const { describe } = Describer.of(language);
  const word = describe(text);
  const { key } = word;
  const { kind, casing, isLink } = word.nature;
  const traits = [mix(1, hashText(key.text))];
  if ((kind !== CONTENT && kind !== INDEX) || (!key.caseMatters && isLink)) {
    return { traits, stem: 0, zipf: zipfOf(key.text, knowledge), usualZipf: 9, grade: -1 };
  }

  // A compound is as specialised as its rarest part.
  const parts = (/.[-/]./.test(text) ? (text.match(/[^-/]+/g) ?? []) : []).map((part) => describe(part).key.text);
  let rarest = parts[0] ?? key.text;
  for (const part of parts) if (zipfOf(part, knowledge) < zipfOf(rarest, knowledge)) rarest = part;
  const whole = knowledge.words.get(wordHash(language.code, key.text));
  const isByPart = parts.length > 0 && !whole;
  const own = isByPart ? knowledge.words.get(wordHash(language.code, rarest)) : whole;
  const stem = stemHash(key.text);
  const kindred = own && language.code === 'en' ? own : knowledge.words.get(isByPart ? stemHash(rarest) : stem);
  const zipf = key.caseMatters ? Math.min(zipfOf(key.text, knowledge), 3) : zipfOf(rarest, knowledge);

  addSpelling(traits, text, word, parts);
  const excess = own ? Math.round(fact(own, FREQUENCY) - 2 * zipf) : -20;
  traits.push(mix(6, stem), mix(10, Math.round(2 * zipf)), mix(11, Math.floor(zipf + 0.25)));
  traits.push(mix(12, excess), mix(13, excess >> 1), mix(14, fact(own, FREQUENCY) + 64 * fact(own, BURSTINESS)));
  for (let at = 0; at < FACTS.length; at++) traits.push(mix(20 + at, fact(kindred, at)));

  const [classes, usualCase, coarse, fine] = knowledge.lexicon.get(hashText(fold(text))) ?? NO_ENTRY;
  const code = hashText(language.code);
  traits.push(mix(code + 1, coarse), mix(code + 2, fine), mix(code + 3, classes), mix(17, usualCase * 8 + casing));

  const rarity = +(zipf < 2.75) + +(zipf < 3.75) + +(zipf < 4.5);
  const mentions = fact(kindred, MENTION_SHARE);
  const grade = rarity + (mentions === 0 ? +(zipf < 3) : GRADE_BY_MENTIONS[mentions]);
  return { traits, stem, zipf, usualZipf: Math.max(zipf, fact(own, FREQUENCY) / 2), grade };
}

function addSpelling(traits: number[], text: string, { key, nature: { kind, casing } }: Word, parts: string[]): void {
  const letters = unaccented(key.text);
  const { length } = letters;
  const digit = text.search(/\d/);
  const shape = (casing === CAPITALISED ? LOWER : casing) + 8 * +(digit >= 0) + 16 * +(digit === 0);
  traits.push(
    mix(2, hashText(letters, length - 2)),
    mix(3, hashText(letters, length - 3)),
    mix(4, hashText(letters, length - 5)),
    mix(5, hashText(letters, 0, 4)),
    mix(7, shape + 32 * Math.min(parts.length, 3) + 128 * +text.includes('/') + 256 * kind),
    mix(8, casing),
    mix(9, Math.min(length >> 1, 7)),
  );
  if (parts.length > 0) traits.push(mix(15, hashText(parts[0])), mix(16, hashText(parts[parts.length - 1])));
}
