import type { Document } from '@bioterm/core';
import { seededRandom } from '../random.js';

// Heaps' law: n documents hold about n^β distinct items. In 26,278 real abstracts β is 0.59 for words and 0.86 for
// candidates. million.ts measures both, and how closely the output follows them.
const WORD_EXPONENT = 0.59;

/** Round r through the source must bring this many times the source's own number of words. */
const newWords = (round: number): number => (round + 1) ** WORD_EXPONENT - round ** WORD_EXPONENT;
/** The share of the words in rare pairs to swap, fitted to the candidates' β. It rises as the likeliest swaps recur. */
const swaps = (round: number): number => 0.76 * round ** 0.12;

const WORD = /([\p{L}\p{N}]+(?:[-.:][\p{L}\p{N}]+)*)/u;
/** The commonest words carry the grammar, and stay. */
const GRAMMAR_WORDS = 150;
/** A pair of words is rare if at most this many abstracts have it. */
const RARE = 6;

/** A source abstract. The odd `parts` are the words of its title, then of its text. */
interface Template {
  parts: string[];
  titleEnd: number;
  /** Each distinct word's places, and what may stand there instead: nothing if no other abstract has the word. */
  slots: { places: number[]; kin?: string[] }[];
}

/**
 * The source's abstracts, then variations on them, round after round. New words come from respelling those that only
 * one abstract has, and new phrases from swapping the words of rare pairs, so common phrases stay common. Each change holds throughout its abstract, as a topic does.
 */
export function* generateCorpus(source: readonly Document[], count: number, seed = 1): Generator<Document> {
  const random = seededRandom(seed);
  const pick = <Item>(items: ArrayLike<Item>): Item => items[Math.floor(random() * items.length)];
  const { templates, ownShare } = study(source);
  const respell = (word: string): string => {
    const letters = word === word.toUpperCase() ? '0123456789' : 'abcdeghilmnoprstu';
    return word.slice(0, 1) + Array.from({ length: 4 }, () => pick(letters)).join('') + word.slice(3);
  };
  for (let at = 0; at < count; at++) {
    const round = Math.floor(at / source.length);
    const respelt = round && newWords(round) / ownShare;
    const swapped = swaps(round);
    const template = templates[at % source.length];
    const parts = template.parts.slice();
    for (const { places, kin } of template.slots) {
      if (random() >= (kin ? swapped : respelt)) continue;
      const word = kin ? pick(kin) : respell(parts[places[0]]);
      for (const place of places) parts[place] = word;
    }
    const [title, text] = [parts.slice(0, template.titleEnd).join(''), parts.slice(template.titleEnd).join('')];
    yield { id: String(at + 1), pmid: String(at + 1), year: source[at % source.length].year, title, text };
  }
}

/** `ownShare` is that of the distinct words which only one abstract has. */
function study(source: readonly Document[]): { templates: Template[]; ownShare: number } {
  const split = source.map(({ title = '', text }) => {
    const head = [...title.split(WORD), ''];
    const parts = [...head, ...text.split(WORD)];
    return { parts, titleEnd: head.length, places: [...parts.keys()].filter((at) => at % 2 === 1 && parts[at]) };
  });
  const words = documentCounts(split.map(({ parts, places }) => places.map((at) => parts[at])));
  const descending = [...words.values()].sort((a, b) => b - a);
  const isContent = (word: string): boolean => (words.get(word) ?? Infinity) <= descending[GRAMMAR_WORDS];
  const pairAt = (parts: string[], at: number): string =>
    parts[at + 1] === ' ' ? `${parts[at]} ${parts[at + 2]}` : '';
  const pairs = documentCounts(split.map(({ parts, places }) => places.map((at) => pairAt(parts, at))));

  // Kin share their initial, which keeps abbreviations valid, and their ending, which mostly keeps the part of speech.
  const families = new Map<string, string[]>();
  const templates = split.map(({ parts, titleEnd, places }) => {
    const slots = new Map<string, Template['slots'][number]>();
    for (const at of places) {
      const word = parts[at];
      const isOwn = words.get(word) === 1;
      const isInRarePair = [at - 2, at].some((first) => (pairs.get(pairAt(parts, first)) ?? Infinity) <= RARE);
      if (!isOwn && !(isInRarePair && isContent(word) && /^\p{L}.../u.test(word))) continue;
      const kin = isOwn ? undefined : entryOf(families, word[0] + word.slice(-2), []);
      kin?.push(word);
      entryOf(slots, word, { places: [], kin }).places.push(at);
    }
    return { parts, titleEnd, slots: [...slots.values()] };
  });
  return { templates, ownShare: descending.filter((documents) => documents === 1).length / descending.length };
}

function documentCounts(documents: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const items of documents) for (const item of new Set(items)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function entryOf<Value>(map: Map<string, Value>, key: string, empty: Value): Value {
  return map.get(key) ?? (map.set(key, empty), empty);
}
