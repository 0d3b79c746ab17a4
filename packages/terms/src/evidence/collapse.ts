import { ABBREVIATED } from '../candidates/codes.js';
import { PROPN } from '../candidates/grammar.js';
import type { Mention } from '../statistics/postings.js';

/** Mentions that give the same form. */
interface Kind {
  mention: Mention;
  /** All but its tokens that the form depends on. */
  setting: number;
  count: number;
}

/** How many of the latest kinds a mention is compared with. */
const RECENT_KINDS = 12;

const OPENERS = new Set(Array.from(':["“«•-', (sign) => sign.charCodeAt(0)));

/** Whether a mention opens its sentence or a part of it, and is no name. */
export function owesCapital({ segment, sentence, start, end }: Mention): boolean {
  const { spellings, spellingBounds, words } = segment;
  // Taggers take many an opening word for a name, so in a phrase a possessive or a second capital must bear it out.
  if (
    segment.tags[start] === PROPN &&
    (end - start === 1 || !/\p{Ll}/u.test(spellings[spellingBounds[words[start + 1]]]))
  )
    return false;
  if (start === segment.tokenBounds[sentence]) return true;
  const from = spellingBounds[words[start - 1]];
  return spellingBounds[words[start - 1] + 1] === from + 1 && OPENERS.has(spellings.charCodeAt(from));
}

/** Takes alike mentions together, as spelling costs far more than comparing. */
export function collapse(mentions: readonly Mention[]): Kind[] {
  const kinds: Kind[] = [];
  let firstOfSegment = 0;
  for (const mention of mentions) {
    const { segment, sentence, occurrence } = mention;
    if (kinds[firstOfSegment]?.mention.segment !== segment) firstOfSegment = kinds.length;
    const setting = (segment.traits[sentence] << 8) | (segment.flags[occurrence] & ABBREVIATED) | +owesCapital(mention);
    let at = Math.max(firstOfSegment, kinds.length - RECENT_KINDS);
    while (at < kinds.length && !(kinds[at].setting === setting && haveSameTokens(kinds[at].mention, mention))) at++;
    if (at < kinds.length) kinds[at].count++;
    else kinds.push({ mention, setting, count: 1 });
  }
  return kinds;
}

/** Both are of one segment. */
function haveSameTokens({ segment: { words, tokenStarts }, start, end }: Mention, other: Mention): boolean {
  if (other.end - other.start !== end - start) return false;
  for (let at = start, its = other.start; at < end; at++, its++) {
    if (words[at] !== words[its]) return false;
    if (at > start && tokenStarts[at] - tokenStarts[at - 1] !== tokenStarts[its] - tokenStarts[its - 1]) return false;
  }
  return true;
}
