import { fold } from '@bioterm/text/words';
import type { Language } from '../languages/language.js';

/** A number or a letter tells which one, and is no head: `type 2`, `vitamin D`. */
const INDEX = /^(?:\d+|\p{L}|[IVX]+)$/u;

/** The shorter phrases that share a term's head, the longest first. */
export function headsOf(term: string, { headFirst, linkWords }: Language): string[] {
  const words = term.split(' ');
  const isLink = (word: string): boolean => linkWords.has(fold(word).replace(/(?<=^.').*/, ''));
  const heads: string[][] = [];
  if (headFirst) {
    for (let end = words.length - 1; end > 0; end--) if (!isLink(words[end - 1])) heads.push(words.slice(0, end));
  } else {
    // The head of `chronic failure of the heart` stands before the preposition.
    const link = words.findIndex((word, at) => at > 0 && at < words.length - 1 && isLink(word));
    let head = link < 0 ? words.length - 1 : link - 1;
    while (head > 0 && INDEX.test(words[head])) head--;
    for (let start = 0; start <= head; start++) {
      for (let end = words.length; end > head; end--) {
        const isCut = end === words.length || end === link || (link < 0 && end === head + 1);
        if (isCut && end - start < words.length) heads.push(words.slice(start, end));
      }
    }
  }
  return heads.sort((a, b) => b.length - a.length).map((head) => head.join(' '));
}
