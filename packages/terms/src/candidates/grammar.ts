import { TAGS, type Pattern, type Tag } from '@bioterm/core';
import type { Language } from '../languages/language.js';
import { BARRED, INDEX, JOINER } from './codes.js';
import { LONG_WORD, NATURES, UPPER, type Nature } from './nature.js';
import { NO_TAG, PatternTrie } from './pattern-trie.js';

export const [ADJ, ADP, ADV, CCONJ, DET, NOUN, NUM, PROPN, VERB, X] = (
  ['ADJ', 'ADP', 'ADV', 'CCONJ', 'DET', 'NOUN', 'NUM', 'PROPN', 'VERB', 'X'] as const
).map((tag) => TAGS.indexOf(tag));

/** Stands for a token that a pattern passes over. */
export const SKIP = NO_TAG + 1;

/** What makes a span a candidate. */
export interface Grammar {
  trie: PatternTrie;
  /** Natures × tags × 2: the `MatchingTag` of such a word, and of a participle. */
  readings(): Uint8Array;
  /** Whether a number or a letter is a candidate on its own. */
  allowsIndexAlone: boolean;
}

/** The tag by which a token matches patterns, `NO_TAG` or `SKIP`. */
type MatchingTag = (word: Nature, tag: number, isParticiple: boolean) => number;

function tabulate(matchingTag: MatchingTag): Grammar['readings'] {
  const readings: number[] = [];
  return () => {
    for (const nature of NATURES.slice(readings.length / (2 * TAGS.length))) {
      for (const tag of TAGS.keys()) readings.push(matchingTag(nature, tag, false), matchingTag(nature, tag, true));
    }
    return new Uint8Array(readings);
  };
}

const OPEN_CLASSES = [NOUN, PROPN, ADJ, VERB, ADV, X];
const isOpenClass = (tag: number): boolean => OPEN_CLASSES.includes(tag);

/** Patterns taken at their word, but for this: a list that never names PROPN takes proper nouns as nouns. */
export function literalGrammar(patterns: readonly Pattern[], { stopList }: { stopList: boolean }): Grammar {
  const properNoun = patterns.some(({ tags }) => tags.includes('PROPN')) ? PROPN : NOUN;
  return {
    trie: new PatternTrie(patterns),
    readings: tabulate((word, tag) => {
      if (stopList && word.kind >= BARRED && isOpenClass(tag)) return NO_TAG;
      return tag === PROPN ? properNoun : tag;
    }),
    allowsIndexAlone: !stopList,
  };
}

/** Taggers give these to unknown names. The real function words that are long are stop words. */
const MISTAKEN = (['PRON', 'DET', 'AUX', 'INTJ', 'SYM', 'PUNCT'] as const).map((tag) => TAGS.indexOf(tag));

const COARSE: Partial<Record<string, Tag>> = { PROPN: 'NOUN', X: 'NOUN', VERB: 'ADJ' };
const WELL_FORMED = /^(?:NOUN|ADJ|ADV)(?:(?: (?:NOUN|ADJ|ADV|NUM|ADP|DET|CCONJ))* (?:NOUN|ADJ|NUM))?$/;

/**
 * The default. It blurs what taggers confuse (nouns and names, adjectives and participles), drops the patterns that
 * begin or end with a function word or lack a head, and lets any content word stand alone.
 */
export function tolerantGrammar(learned: readonly Pattern[], language: Language): Grammar {
  const patterns = learned
    .map(({ tags, count }) => ({ tags: tags.filter((tag) => tag !== 'PART').map((tag) => COARSE[tag] ?? tag), count }))
    .filter(({ tags }) => WELL_FORMED.test(tags.join(' ')))
    .filter(({ tags }) => language.headFirst || tags.length === 1 || tags.at(-1) !== 'ADJ');
  const alone = ['NOUN', 'ADJ', 'VERB', 'ADV'].map((tag) => ({ tags: [tag], count: 0 }));
  return {
    trie: new PatternTrie([...patterns, ...alone]),
    readings: tabulate(
      ({ kind, casing, length, caseMatters, hasApostrophe, hasDigit, isNumeric, isLink }, tag, isParticiple) => {
        if (kind >= BARRED) return NO_TAG;
        if (kind === JOINER) return hasApostrophe ? SKIP : NO_TAG;
        if (tag === PROPN || tag === X || caseMatters) return NOUN;
        if (tag === VERB) return isParticiple ? ADJ : VERB;
        if (isNumeric) return NUM;
        if (kind === INDEX && casing === UPPER && tag !== DET && tag !== ADP) return NOUN;
        if (length >= LONG_WORD && MISTAKEN.includes(tag)) return NOUN;
        if (tag === NUM) return hasDigit ? ADJ : NO_TAG;
        if (tag === ADP || tag === DET || tag === CCONJ) return isLink ? tag : NO_TAG;
        return isOpenClass(tag) ? tag : NO_TAG;
      },
    ),
    allowsIndexAlone: false,
  };
}
