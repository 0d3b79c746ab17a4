import { WordTable } from '../attributes/word-table.js';
import { concatenate } from '../concatenate.js';
import { hashText } from '../hash.js';
import { UsualCase, type Lexicon } from '../lexicon/lexicon.js';
import { sharedKernel } from '../text-kernel.js';
import { fold } from '../tokens/fold.js';
import type { Words } from '../tokens/words.js';
import { Written } from './written.js';

const kinds = new WordTable(1);
/** The id of each word as running text has it. */
const twins = new WordTable(1);

/** Writes sentences in Title Case, runs in CAPITALS and each sentence's first word as running text would have them. */
export function restoreCase(input: Words, lexicon: Lexicon): Words {
  const { bounds, words, forms, formIds, dictionary } = input;
  const rows = kinds.rowsOf(input, (form, row) => (row[0] = classify(form, lexicon)));
  const kernel = sharedKernel().give({ bounds, words, rows });
  const recased = kernel.take('recased', Uint32Array, kernel.run.restoreCase());
  const ids = recased.map((word) => formIds[word]);
  const twinIds = twins.rowsOf(
    { ...input, forms: dictionary.formsOf(ids), formIds: ids },
    (form, row) => (row[0] = dictionary.intern(recase(form, lexicon))),
  );
  return {
    ...input,
    words: kernel.take('restored', Uint32Array),
    forms: forms.concat(dictionary.formsOf(twinIds)),
    formIds: concatenate(formIds, new Uint32Array(twinIds)),
  };
}

function classify(form: string, lexicon: Lexicon): Written {
  if (form[0] >= 'a' && /^\p{Ll}/u.test(form)) return form.length > 4 ? Written.LongInLowerCase : Written.Rightly;
  const capitalised = /^\p{Lu}(?:['’]|\p{Ll}+(?:['’]|(?:[-‐/]\p{L}\p{Ll}+)*))$/u.test(form);
  if (!capitalised && !/^\p{Lu}[\p{Lu}'’/-]+$/u.test(form))
    return /\p{Ll}/u.test(form) ? Written.Rightly : Written.Caseless;
  const usualCase = lexicon.get(hashText(inLowerCase(form, lexicon)))?.[1];
  if (usualCase === UsualCase.lower) return capitalised ? Written.Capitalised : Written.InCapitals;
  if (capitalised) return usualCase === undefined ? Written.UnknownCapitalised : Written.Rightly;
  if (usualCase === UsualCase.capitalised) return Written.NameInCapitals;
  return usualCase === undefined && form.length > 6 ? Written.UnknownInCapitals : Written.Caseless;
}

function recase(form: string, lexicon: Lexicon): string {
  const isName = classify(form, lexicon) === Written.NameInCapitals;
  return isName ? form[0] + form.slice(1).toLowerCase() : inLowerCase(form, lexicon);
}

/** Capitals often lose an acute accent, as in `Etude`. It is put back where only that gives a dictionary's word. */
function inLowerCase(form: string, lexicon: Lexicon): string {
  const key = fold(form);
  if (!form.includes('E') || isListed(key, lexicon)) return key;
  const accented = Array.from(form.matchAll(/E/g), ({ index }) => `${key.slice(0, index)}é${key.slice(index + 1)}`);
  return accented.find((word) => isListed(word, lexicon)) ?? key;
}

const isListed = (word: string, lexicon: Lexicon): boolean => Boolean(lexicon.get(hashText(word))?.[0]);
