import { TAGS, type Segment, type Token } from '@bioterm/core';
import { HashedTable } from '../lexicon/hashed-table.js';
import { shippedModel } from '../shipped-model.js';
import { fold, normalise } from '../tokens/fold.js';
import type { Words } from '../tokens/words.js';
import { applyRules, type LemmaRules } from './lemma-rules.js';

export const loadLemmaRules = shippedModel('lemmas.bin', (bytes): LemmaRules => new HashedTable(bytes));

const NOUN = TAGS.indexOf('NOUN');
const NAMING = new Set((['NOUN', 'ADJ', 'NUM', 'SYM', 'X'] as const).map((tag) => TAGS.indexOf(tag)));
const PROPER_NOUN = TAGS.indexOf('PROPN');
/** `IL-6`, `mRNA`, `T-cells`, `Ca2+`: capitals that are more than the start of a sentence. */
const CASE_MATTERS = /.\p{Lu}|^\p{Lu}(?:\P{Ll}|$|.*\d)/u;

/** Finds a lemma once for each word and tag. Words that came with a lemma keep it. */
export function lemmatise(
  { words, forms }: Words,
  tags: Uint8Array,
  supplied: ReadonlyMap<number, Token>,
  rules: LemmaRules,
): Required<Segment>['lemmas'] {
  const texts: string[] = [];
  /** Words × tags: the lemma's id plus one. */
  const known = new Uint32Array(forms.length * TAGS.length);
  const ids = words.map((word, token) => {
    const tag = tags[token];
    return (known[word * TAGS.length + tag] ||= texts.push(lemmaOf(forms[word], tag, rules))) - 1;
  });
  for (const [token, { lemma }] of supplied) if (lemma) ids[token] = texts.push(lemma) - 1;
  return { ids, texts };
}

function lemmaOf(form: string, tag: number, rules: LemmaRules): string {
  if (tag === PROPER_NOUN) return normalise(form);
  const key = fold(form);
  // `17e` and `1990s` have no ending that the rules know.
  if (/^\d+\p{L}{0,3}$/u.test(key)) return key;
  if (!NAMING.has(tag) || !CASE_MATTERS.test(form)) return applyRules(rules, key, tag, key);
  const written = normalise(form);
  if (/\p{Ll}{4}$/u.test(written)) return applyRules(rules, key, tag, written);
  return tag === NOUN ? written.replace(/(?<=\p{Lu}[\p{Lu}\d])s$/u, '') : written;
}
