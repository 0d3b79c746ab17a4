import { SECTIONS, type Example } from '@bioterm/core';
import { ABBREVIATED, IN_TITLE, WHOLE_PHRASE } from '../candidates/codes.js';
import { documentOf, type Mention } from '../statistics/postings.js';
import { compareText } from './forms.js';
import { endOf, quote, restore } from './spelling.js';

/** A sentence with a run of the mentions, and what makes it a better example. */
class Choice {
  readonly document: number;
  to = 0;
  merit = 0;
  /** How many better sentences its document has. */
  turn = 0;

  constructor(
    readonly first: Mention,
    readonly from: number,
  ) {
    this.document = documentOf(first);
  }
}

/** Sentences that hold a term: one from each document before any second one, whole and full forms first, then the newest. */
export function examplesOf(mentions: readonly Mention[], count: number): Example[] {
  const choices = choicesOf(mentions);
  // Those that a sample shows to be out of the running are not sorted.
  const bar = choices.length > 4 * count + 8 ? choices.slice(0, 2 * count + 4).sort(compareChoices)[count] : undefined;
  const contenders = bar ? choices.filter((choice) => compareChoices(choice, bar) <= 0) : choices;
  return contenders
    .sort(compareChoices)
    .slice(0, count)
    .map((choice) => toExample(choice, mentions));
}

function choicesOf(mentions: readonly Mention[]): Choice[] {
  const choices: Choice[] = [];
  let choice: Choice | undefined;
  for (let at = 0; at < mentions.length; at++) {
    const { segment, sentence, occurrence } = mentions[at];
    if (choice?.first.segment !== segment || choice.first.sentence !== sentence) {
      choices.push((choice = new Choice(mentions[at], at)));
    }
    const flags = segment.flags[occurrence];
    choice.to = at + 1;
    choice.merit = Math.max(choice.merit, (flags & WHOLE_PHRASE ? 1 : 0) + (flags & ABBREVIATED ? 0 : 2));
  }
  for (let from = 0, to = 1; from < choices.length; from = to++) {
    while (to < choices.length && inOneDocument(choices[from], choices[to])) to++;
    for (let merit = 3, turn = 0; to - from > 1 && merit >= 0; merit--) {
      for (let at = from; at < to; at++) if (choices[at].merit === merit) choices[at].turn = turn++;
    }
  }
  return choices;
}

const inOneDocument = (a: Choice, b: Choice): boolean =>
  a.document === b.document && a.first.segment === b.first.segment;

function compareChoices(a: Choice, b: Choice): number {
  const ofA = a.first.segment;
  const ofB = b.first.segment;
  return (
    a.turn - b.turn ||
    b.merit - a.merit ||
    ofB.years[b.document] - ofA.years[a.document] ||
    compareText(ofA.ids[a.document], ofB.ids[b.document]) ||
    compareText(quote(ofA, a.first.sentence), quote(ofB, b.first.sentence))
  );
}

/** Of a longer sentence, such as a list without full stops, only this many tokens on each side of the term are quoted. */
const [LONGEST_EXAMPLE, MARGIN] = [300, 30];

function toExample({ first, from, to, document }: Choice, mentions: readonly Mention[]): Example {
  const { segment, sentence } = first;
  const { tokenBounds, tokenStarts, sections } = segment;
  const isWhole = tokenBounds[sentence + 1] - tokenBounds[sentence] <= LONGEST_EXAMPLE;
  const firstToken = Math.max(tokenBounds[sentence], isWhole ? 0 : first.start - MARGIN);
  const endToken = Math.min(tokenBounds[sentence + 1], isWhole ? Infinity : first.end + MARGIN);
  const start = tokenStarts[firstToken];
  const text = isWhole ? quote(segment, sentence) : restore(segment, firstToken, endToken);
  return {
    document: segment.ids[document],
    year: segment.years[document] || undefined,
    field: segment.traits[sentence] & IN_TITLE ? 'title' : 'text',
    section: sections && SECTIONS[sections[sentence]],
    start,
    end: start + text.length,
    text,
    mentions: mentions
      .slice(from, to)
      .filter(({ end }) => end <= endToken)
      .map(({ start, end }) => ({ start: tokenStarts[start], end: endOf(segment, end - 1) })),
  };
}
