import type { WordList } from '@bioterm/core';
import type { Dictionary } from './dictionary.js';

/** Sequences of words. Sequence `s` owns `words` from `bounds[s]` up to `bounds[s + 1]`, each an index in `forms`. */
export interface Words extends WordList {
  bounds: Uint32Array;
  words: Uint32Array;
  dictionary: Dictionary;
}

/** Numbers afresh, in order of appearance, words that are given by their ids in a dictionary. */
export function listWords(ids: Uint32Array, dictionary: Dictionary, language: string): WordList & Pick<Words, 'words'> {
  const numbers = new Int32Array(dictionary.forms.length);
  const formIds: number[] = [];
  const words = new Uint32Array(ids.length);
  renumber(ids, numbers, formIds, words);
  const forms = dictionary.formsOf(formIds);
  return { language, forms, formIds: new Uint32Array(formIds), numbering: dictionary.name, words };
}

function renumber(ids: Uint32Array, numbers: Int32Array, formIds: number[], words: Uint32Array): void {
  for (let token = 0; token < ids.length; token++)
    words[token] = (numbers[ids[token]] ||= formIds.push(ids[token])) - 1;
}
