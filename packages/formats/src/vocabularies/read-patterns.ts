import { BiotermError, TAGS, type Pattern } from '@bioterm/core';
import { unsupportedKind } from '../input/file-kind.js';
import { Source, type Input } from '../input/source.js';

const KNOWN = new Set<string>(TAGS);

/** A patterns file: one sequence of universal tags a line, perhaps with a count. A missing count is 1. */
export function readPatterns(input: Input): Promise<Pattern[]> {
  return Source.use(input, async (source) => {
    const kind = unsupportedKind(source);
    if (kind) throw new BiotermError('INPUT', kind);
    const patterns: Pattern[] = [];
    for (const [i, line] of (await source.wholeText()).split('\n').entries()) {
      const words = line
        .replace(/^\s*#.*| # .*/, '')
        .toUpperCase()
        .split(/[\s,;|"']+/)
        .filter(Boolean);
      const firstNumber = words.findIndex((word) => /^\d/.test(word));
      const tags = firstNumber < 0 ? words : words.slice(0, firstNumber);
      // A title or a header may come first.
      const isTitle =
        patterns.length === 0 && !/\t\d/.test(line) && !tags.some((tag) => KNOWN.has(tag)) && /\p{L}{4}/u.test(line);
      if (words.length === 0 || isTitle) continue;
      const count = firstNumber < 0 ? 1 : countOf(words.slice(firstNumber));
      const stranger = tags.find((tag) => !KNOWN.has(tag)) ?? (tags.length > 0 && count >= 0 ? undefined : line.trim());
      if (stranger) throw badPatterns(`line ${i + 1} has ${JSON.stringify(stranger.slice(0, 40))}`);
      patterns.push({ tags, count });
    }
    if (patterns.length === 0) throw badPatterns('it holds no pattern');
    return patterns;
  });
}

/** A count in the pieces that its separators leave: `1 200`, `1,200`, `1.200`, `12.0`, or a spreadsheet's `1,2E+03`. */
function countOf(pieces: string[]): number {
  const digits = pieces.join('');
  return Number(digits.includes('E') ? pieces.join('.') : digits.replace(/\.(?=\d{3}(?!\d))/g, ''));
}

function badPatterns(cause: string): BiotermError {
  const form = `A line is tags, such as ADJ NOUN, and perhaps a tab and a count. The tags are ${TAGS.join(', ')}.`;
  return new BiotermError('INPUT', `${cause}. ${form}`);
}
