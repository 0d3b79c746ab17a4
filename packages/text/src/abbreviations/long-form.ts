import type { Span } from '@bioterm/core';
import { alignLetters } from './align-letters.js';
import { Mark, type MarkedText } from './marked-text.js';
import { plain, type Part, type PartsBefore } from './parts.js';
import { isAcronym } from './short-form.js';

/** What it costs to read a short form in another order, as `IFN-gamma` for `gamma interferon`. */
const REORDERING = 1.3;

/** Where a short form falls into parts that may change places. */
const SEAM =
  /(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Ll}+$)|(?<=^\p{Lu})(?=\p{Lu}\p{Ll})|(?=[-( \]])/gu;
/** The start of a token that is no part of the long form within it: `non-high-density lipoprotein (HDL)`. */
const PREFIX = /^(?:(?:anti|non|pre|post|pro|phospho)[-‐‑]|.*\p{L}{2}\d*[/–])$/iu;

const lettersOf = (text: string): string => plain(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Where a short form's long form starts, given the tokens up to its end. */
export function findLongForm(
  shortForm: string,
  window: Span,
  text: MarkedText,
  parts: PartsBefore,
): { token: number; offset: number } | undefined {
  if (window.start === window.end || !/[\p{L}\p{N})\]]/u.test(text.form(window.end - 1))) return undefined;
  const written = shortForm.endsWith('s') ? shortForm.replace(/(?<=\p{Lu})['’]?s$/u, '') : shortForm;
  const short = lettersOf(written);
  parts.open(window, written, short);
  const first = bestStart(written, short, parts);
  if (first < 0) return undefined;

  const token = parts.tokens[first];
  let [depth, letters] = [0, 0];
  for (let at = token; at < window.end; at++) depth += +text.is(at, Mark.Opening) - +text.is(at, Mark.Closing);
  for (let back = 0; back <= first; back++) letters += (parts.at(back) as Part).letters.length;
  if (depth !== 0 || letters <= short.length + 1) return undefined;
  const { offset } = parts.at(first) as Part;
  return { token, offset: offset > 0 && PREFIX.test(text.form(token).slice(0, offset)) ? offset : 0 };
}

/** The long form's first part, counting back from 0, or -1. */
function bestStart(written: string, short: string, parts: PartsBefore): number {
  const mayReorder = isAcronym(written);
  const limit = mayReorder ? 1.2 + 0.7 * short.length : 0.75 * short.length - 0.4;
  let best = alignLetters(short, parts, limit);
  if (!mayReorder) return best.cost <= limit ? best.first : -1;
  if (best.cost > REORDERING) {
    for (const { index } of written.matchAll(SEAM)) {
      const reordered = lettersOf(written.slice(index) + written.slice(0, index));
      const { cost, first } = alignLetters(reordered, parts, Math.min(limit, best.cost) - REORDERING);
      if (cost + REORDERING < best.cost) best = { cost: cost + REORDERING, first };
    }
  }
  const shuffled = best.cost > 2 ? shuffledInitials(short, parts) : -1;
  return shuffled < 0 && best.cost <= limit ? best.first : shuffled;
}

/** The start of a long form whose words' initials spell the short form in another order, or -1. */
function shuffledInitials(short: string, parts: PartsBefore): number {
  const left = [...short];
  for (let back = 0, part; (part = parts.at(back)); back++) {
    if (part.startCost > 1) continue;
    const index = left.indexOf(part.letters[0]);
    if (index < 0) break;
    left.splice(index, 1);
    if (left.length === 0) return back;
  }
  return -1;
}
