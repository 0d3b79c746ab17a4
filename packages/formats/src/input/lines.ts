import { decodeText, unixLines } from './decode.js';
import { LIMITS, tooLarge } from './limits.js';
import { oneByOne, scan } from './scan.js';
import type { Source } from './source.js';

export interface Lines {
  lines: string[];
  /** The number of the first line, from 1. */
  line: number;
  /** These lines end the file. Where a line break ends the file, the last of them is empty. */
  last: boolean;
}

/** A file's lines, as many at a time as have arrived. */
export function readLines(source: Source): AsyncIterable<Lines> {
  let line = 1;
  const batches = scan<Lines>(source.pieces(), {
    *take(buffer, last) {
      // A closing carriage return may be the first half of a line break.
      const held = !last && buffer.endsWith('\r') ? '\r' : '';
      const lines = unixLines(held ? buffer.slice(0, -1) : buffer).split('\n');
      const rest = lines.pop() ?? '';
      yield { lines: lines.map(decodeText), line, last: false };
      line += lines.length;
      if (last) yield { lines: [decodeText(rest)], line, last };
      return rest + held;
    },
    pending: () => `line ${line}`,
  });
  return oneByOne(batches);
}

/** A file's lines in blocks, a new one at each line that `opens` one. The first block is what precedes them. */
export async function* readBlocks(
  source: Source,
  opens: (line: string, previous: string) => boolean,
): AsyncGenerator<Lines> {
  let block: Lines = { lines: [], line: 1, last: false };
  let size = 0;
  let previous = '';
  for await (const { lines } of readLines(source)) {
    for (const line of lines) {
      if (opens(line, previous) && block.lines.length > 0) {
        yield block;
        block = { lines: [], line: block.line + block.lines.length, last: false };
        size = 0;
      }
      block.lines.push(line);
      previous = line;
      // A line costs memory even when it is empty.
      if ((size += line.length + 8) > LIMITS.record) throw tooLarge(`the record at line ${block.line}`, LIMITS.record);
    }
  }
  yield { ...block, last: true };
}

export function isBlank(line: string): boolean {
  return line.trim() === '';
}
