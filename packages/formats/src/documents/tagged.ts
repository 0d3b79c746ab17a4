import { cutShort } from '../input/cut-short.js';
import { decodeText, type Undecoded } from '../input/decode.js';
import { LIMITS, tooLarge } from '../input/limits.js';
import { scan } from '../input/scan.js';
import type { Source } from '../input/source.js';
import type { Draft, Entries, Entry } from './format.js';
import { Fields } from './tagged-fields.js';

export interface TaggedFormat<Tag extends string> {
  /** The pattern for a line's start up to its value, given the pattern for its tag. */
  opening(tag: string): string;
  /** The pattern for any tag. */
  anyTag: string;
  /** The tags to keep. One pattern finds their fields, and passes over the rest of the file without a stop. */
  tags: readonly Tag[];
  /** Tags that a record has once, so that another one starts the next record. */
  once: readonly Tag[];
  /** The tag that ends a record, if the format has one. */
  end?: Tag;
  /** Tags of a title or an abstract. Without one of these or of `once`, fields are a vendor's notes between records. */
  content: readonly Tag[];
  /** Whether the last record lacks what the one before it suggests it would end with. */
  isCutShort?(last: Fields<Tag>, previous: Fields<Tag> | undefined, endsMidLine: boolean): boolean;
  draftOf(fields: Fields<Tag>): Draft;
}

/** The patterns for a space and a hyphen, in the bytes of those too that a web page or a word processor puts instead. */
export const SPACE = String.raw`(?:[ \t]|\xC2?\xA0)`;
export const HYPHEN = String.raw`(?:[-\x96]|\xE2\x80[\x90-\x94])`;
/** The pattern for what follows a tag that no hyphen sets off: a space, or the end of an empty field. */
export const SPACE_OR_END = String.raw`(?:${SPACE}|(?![^\r\n]))`;

/** What Ovid and Cochrane put between records, after a blank line. */
const STRAY = String.raw`\r?\n(?:\d+\. *\r?\n|<\d+>|Record #\d+ of |Link to the Ovid)`;
/** A byte order mark, which stands inside a file that was joined from several. */
const MARK = '\xEF\xBB\xBF';

/** Reads a format that has a tag at the start of each field, as RIS, MEDLINE and Web of Science do. */
export function readTagged<Tag extends string>(source: Source, format: TaggedFormat<Tag>): Entries {
  const { opening, anyTag, tags, once, end, content } = format;
  const anyField = new RegExp(`\\n${opening(anyTag)}`, 'iy');
  // A value is captured up to its first byte outside ASCII and from there on, since most need no decoding.
  const lines = (character: string): string => `${character}*(?:\\n(?!${opening(anyTag)}|${STRAY})${character}*)*`;
  const keptField = new RegExp(
    `\\n${opening(`(${tags.join('|')})`)}(${lines('[^\\n\\x80-\\xFF]')})([\\x80-\\xFF]${lines('[^\\n]')})?`,
    'gi',
  );
  const slots = new Map<string, number>(tags.map((tag, slot) => [tag, slot]));
  const slotsByCode = new Map(tags.map((tag, slot) => [codeOf(tag), slot]));
  const isOnce = tags.map((tag) => once.includes(tag));
  let record = new Fields<Tag>(slots);
  let previous: Fields<Tag> | undefined;
  let number = 0;
  let size = 0;

  const has = (marks: readonly Tag[]): boolean => marks.some((tag) => record.has(tag));
  const pending = (): string => `record ${number + 1}`;

  function* close(): Generator<Entry> {
    if (has(once) || has(content)) yield { place: `record ${++number}`, draft: format.draftOf((previous = record)) };
    record = new Fields(slots);
    size = 0;
  }

  function* take(buffer: Undecoded, isEnd: boolean): Generator<Entry, Undecoded> {
    const whole = isEnd ? buffer : buffer.slice(0, lastField(buffer, anyField));
    for (let match; (match = keptField.exec(whole));) {
      const slot = slotsByCode.get(codeOf(match[1])) as number;
      const tag = tags[slot];
      if (isOnce[slot] && (record.has(tag) || !(has(once) || has(content)))) yield* close();
      const value = (match[3] === undefined ? match[2] : decodeText(match[2] + match[3])).trim();
      record.add(slot, value);
      if ((size += value.length + 8) > LIMITS.record) throw tooLarge(pending(), LIMITS.record);
      if (tag === end) yield* close();
    }
    if (isEnd && (has(once) || has(content))) {
      // Some programs never write the closing tag.
      const lacksEnd = end !== undefined && (previous?.has(end) ?? true);
      if (lacksEnd || format.isCutShort?.(record, previous, !buffer.endsWith('\n')))
        throw cutShort(`it ends inside ${pending()}`);
      yield* close();
    }
    return buffer.slice(whole.length);
  }

  return scan(linesAfterBreaks(source), { take, pending });
}

/** A tag of up to four characters as a number, the same in either case. That is quicker to look up than a new string. */
function codeOf(tag: string): number {
  let code = 0;
  for (let i = 0; i < tag.length; i++) code = (code << 7) | (tag.charCodeAt(i) | 32);
  return code;
}

/** The pieces of a file, such that each line follows a line feed directly. */
async function* linesAfterBreaks(source: Source): AsyncGenerator<Undecoded> {
  const hasFeeds = source.headBytes.includes('\n');
  let start = '\n';
  for await (const piece of source.pieces()) {
    const lines = hasFeeds ? piece : piece.replaceAll('\r', '\n');
    yield start + (lines.includes(MARK) ? lines.replaceAll(MARK, '\n') : lines);
    start = '';
  }
}

/** Where the last field starts, which may not be whole yet. The last line may not even show whether it is a field. */
function lastField(buffer: Undecoded, anyField: RegExp): number {
  let start = buffer.lastIndexOf('\n');
  while (start > 0) {
    anyField.lastIndex = start = buffer.lastIndexOf('\n', start - 1);
    if (anyField.test(buffer)) break;
  }
  return Math.max(start, 0);
}
