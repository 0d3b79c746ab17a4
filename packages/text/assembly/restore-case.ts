// A word's row is how it is `Written`. Its twin is the same word as running text would have it.
import { Written } from '../src/tags/written';
import { bounds, rows, words } from './words';

/** Per token: its word, or its word's twin. Twins are numbered after the words. */
export let restored: StaticArray<i32> = [];
/** The word of each twin. */
export let recased: StaticArray<i32> = [];
/** Per word: its twin, or 0. */
let twins: StaticArray<i32> = [];
let twinCount: i32;

/** Restores sentences in Title Case, runs in CAPITALS and each sentence's first word. Returns the number of twins. */
export function restoreCase(): i32 {
  restored = words.slice<StaticArray<i32>>();
  recased = new StaticArray<i32>(rows.length);
  twins = new StaticArray<i32>(rows.length);
  twinCount = 0;
  for (let sentence = 1; sentence < bounds.length; sentence++) restoreSentence(bounds[sentence - 1], bounds[sentence]);
  return twinCount;
}

function restoreSentence(start: i32, end: i32): void {
  let titleCase = 0;
  for (let token = start, run = start, shouted = 0; token <= end; token++) {
    const kind = token < end ? rows[words[token]] : Written.Rightly;
    // No branch waits for the kind of an ordinary word.
    const endsRun = kind < Written.InCapitals;
    if (shouted > 0 && endsRun) {
      if (shouted > 1 || token - run == end - start) restore(run, token, Written.InCapitals, Written.UnknownInCapitals);
      shouted = 0;
    }
    shouted += i32(kind == Written.InCapitals);
    run = select(token + 1, run, endsRun);
    titleCase += i32(kind == Written.Capitalised) - 2 * i32(kind == Written.LongInLowerCase);
  }
  restore(start, titleCase > 0 ? end : min(start + 1, end), Written.Capitalised, Written.UnknownCapitalised);
}

function restore(start: i32, end: i32, least: Written, most: Written): void {
  for (let token = start; token < end; token++) {
    const word = words[token];
    if (rows[word] < least || rows[word] > most) continue;
    if (twins[word] == 0) {
      twins[word] = rows.length + twinCount;
      recased[twinCount++] = word;
    }
    restored[token] = twins[word];
  }
}
