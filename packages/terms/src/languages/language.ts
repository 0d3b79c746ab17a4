import { wordSet } from '@bioterm/text/words';

/** What grouping and finding terms need to know of a language. */
export interface Language {
  code: string;
  /** Whether a noun comes before its modifiers. */
  headFirst: boolean;
  /** Rewrites what an apostrophe stands for. */
  expandApostrophes(text: string): string;
  /** One spelling for all the numbers, genders and regional spellings of a lower-case word. It need not be a word. */
  foldWord(word: string): string;
  /** Articles, prepositions and conjunctions that may stand inside a term. */
  linkWords: ReadonlySet<string>;
  /** Words that a tagger may take for nouns, adjectives or verbs, and that are part of no term. */
  stopWords: ReadonlySet<string>;
}

/** Reads `from>to` pairs into a function that rewrites any `from` at which `pattern` puts its `…`. */
export function rewriter(pattern: string, pairs: string): (word: string) => string {
  const targets = new Map(Array.from(wordSet(pairs), (pair) => pair.split('>') as [string, string]));
  const expression = new RegExp(pattern.replace('…', `(?:${[...targets.keys()].join('|')})`), 'g');
  const target = (from: string): string => targets.get(from) ?? from;
  // Few words match, and a test costs far less than a replacement.
  return (word) => (expression.test(word) ? word.replace(expression, target) : word);
}
