import type { Passage } from './passage.js';
import { ABBREVIATED, Trait } from './word-traits.js';

// In each rule, `first` is the first token of the sentence that may be ending.

/** A bracket that stays open for more tokens than this is taken for a slip. */
const LONGEST_ASIDE = 60;
const MOST_CLOSERS = 4;

/** The token that closes a round or square bracket. There is none if whole sentences lie within. */
export function closingBracket(passage: Passage, opening: number): number {
  const limit = '(['.includes(passage.form(opening)) ? Math.min(passage.length, opening + LONGEST_ASIDE) : 0;
  for (let token = opening + 1, depth = 1; token < limit; token++) {
    if (!passage.is(token, Trait.Opening | Trait.Closing | Trait.Stop)) continue;
    if (passage.is(token, Trait.Opening)) depth++;
    else if (passage.is(token, Trait.Closing) && --depth === 0) return token;
    else if (passage.is(token, Trait.Stop) && passage.is(token + 1, Trait.Opener)) {
      if (!passage.is(token - 1, ABBREVIATED)) break;
    }
  }
  return -1;
}

/** The last of the brackets, quotes and citation numbers that stay with a closing mark. */
export function skipClosers(passage: Passage, mark: number): number {
  const citable = passage.is(mark - 1, Trait.LowerCase | Trait.Closing);
  const attached = citable ? Trait.Quote | Trait.Number : Trait.Quote;
  const stays = (token: number): boolean =>
    passage.is(token, Trait.Closing | Trait.Stop) || (passage.touches(token) && passage.is(token, attached));
  let last = mark;
  while (last < mark + MOST_CLOSERS && stays(last + 1)) last++;
  return last;
}

/** Whether a full stop or the like ends its sentence, so that another begins at `next`. */
export function markEndsSentence(passage: Passage, first: number, mark: number, next: number): boolean {
  if (next >= passage.length) return true;
  if (mark === first || passage.is(next, Trait.Pause)) return false;
  if (passage.is(mark, Trait.OtherEnd)) return !passage.is(next, Trait.LowerCase | Trait.Bullet);
  const word = mark - 1;
  const numbersItem = word === first && passage.is(word, Trait.Number) && passage.form(word).length <= 2;
  if (numbersItem) return false;
  if (next > mark + 1) {
    return passage.is(word, ABBREVIATED) ? passage.is(next, Trait.Capitalised) : !passage.is(next, Trait.LowerCase);
  }
  if (passage.touches(next) && !passage.is(next, Trait.Capitalised)) return false;
  if (passage.is(word, Trait.Leading)) return passage.is(word, Trait.Initial) && passage.is(word - 1, Trait.Number);
  if (passage.is(word, Trait.Initial)) return initialEndsSentence(passage, first, word);
  if (passage.is(word, Trait.Abbreviation)) return abbreviationEndsSentence(passage, word);
  if (!passage.touches(mark)) return !(passage.is(word, Trait.Number) && passage.is(next, Trait.Number));
  // `p53` and `mRNA` begin sentences. A plain word in lower case does so only in careless text, so a short word before
  // it is more likely an abbreviation.
  const short = passage.is(word, Trait.LowerCase | Trait.Capitalised) && passage.form(word).length <= 4;
  return !(short && passage.is(next, Trait.LowerCase) && !passage.is(next, Trait.Initial));
}

/** Tells `vitamin D. Levels rose` from `E. coli` and `by J. Smith`. */
function initialEndsSentence(passage: Passage, first: number, initial: number): boolean {
  const before = initial - 1;
  const next = initial + 2;
  if (initial === first || passage.is(next, Trait.StartsLow | Trait.Number)) return false;
  if (passage.is(next, Trait.Initial) && passage.is(next + 1, Trait.Stop)) {
    return passage.is(next + 2, Trait.LowerCase) && !passage.is(before, Trait.Stop);
  }
  if (passage.is(next, Trait.Opener) || passage.is(initial, Trait.LowerCase)) return true;
  if (passage.is(before, Trait.Stop | Trait.Opening) || /^[,;]$/.test(passage.form(before))) return false;
  // `and B.` ends a sentence if it completes a pair such as `A and B`.
  if (passage.is(before, Trait.Linking)) return passage.is(before - 1, Trait.Initial);
  const afterFirstName = /^\p{Lu}\p{Ll}+$/u.test(passage.form(before));
  return !afterFirstName || passage.is(next + 1, Trait.LowerCase);
}

/** Tells `for 5 min. Cells were` from `Proc. Natl. Acad.` and `the U.S. Food and Drug`. */
function abbreviationEndsSentence(passage: Passage, abbreviation: number): boolean {
  const next = abbreviation + 2;
  if (passage.is(next, Trait.Opener)) return true;
  if (!passage.is(next, Trait.Capitalised)) return false;
  if (passage.is(abbreviation, Trait.StartsLow) && passage.is(abbreviation - 1, Trait.Number)) return true;
  return passage.is(next + 1, Trait.LowerCase) && !/^\p{Lu}.*\./u.test(passage.form(abbreviation));
}

/** Whether a bracket ends a title that has no full stop, as PubMed's translated titles and notes do. */
export function bracketEndsSentence(passage: Passage, closing: number): boolean {
  const next = closing + 1;
  if (!passage.is(next, Trait.Capitalised) || passage.touches(next)) return false;
  const holdsLabel = passage.is(closing - 2, Trait.Opening);
  if (passage.form(closing) === ']')
    return passage.is(next, Trait.Opener) || (!holdsLabel && passage.is(closing - 1, Trait.LowerCase));
  return !holdsLabel && passage.is(next, Trait.Opener) && !passage.is(next, Trait.Initial);
}

/** Whether a sentence plainly begins at a token although no mark ended the last one, as after a heading. */
export function opensUnmarked(passage: Passage, token: number): boolean {
  const plain = (other: number): boolean => passage.is(other, Trait.LowerCase);
  return (
    plain(token - 1) &&
    !passage.is(token - 1, Trait.Linking | ABBREVIATED) &&
    !passage.is(token, Trait.Initial) &&
    plain(token + 1)
  );
}
