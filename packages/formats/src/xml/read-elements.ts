import { BiotermError } from '@bioterm/core';
import { cutShort } from '../input/cut-short.js';
import { decodeText, type Undecoded } from '../input/decode.js';
import { oneByOne, scan } from '../input/scan.js';
import type { Source } from '../input/source.js';
import type { Element } from './element.js';
import { parseElement } from './parse-element.js';
import { rootName } from './root-name.js';

export interface Layout {
  /** The elements that are records. */
  records: readonly string[];
  /** One of them that is also found inside the others, and then belongs to its parent. */
  nested?: string;
  /** Elements that nothing reads. They are most of a PubMed record, and are passed over unparsed. */
  unread?: readonly string[];
}

export type XmlRecord = { place: string } & ({ element: Element } | { fault: string; source: string });

/** Enough to hold a tag's name, or the end of a file from its root's closing tag on. */
const TAIL = 4096;

/** Streams the records of an XML file. Each is cut out by its tags and parsed alone, so a broken one costs no other. */
export function readElements(source: Source, { records, nested, unread = [] }: Layout): AsyncIterable<XmlRecord> {
  const root = rootName(source.head);
  if (!root) throw new BiotermError('INPUT', 'this is not XML.');
  const boundary = new RegExp(`<!--|<(/?)(${records.join('|')})(?=[\\s>])`, 'g');
  const unreadStart = new RegExp(`<(${unread.join('|') || '(?!)'})(?=[\\s>])`, 'g');
  let number = 0;

  /** A record that lost its closing tag runs on to a later one's. That later one is left to be read. */
  function* faults(xml: Undecoded, name: string, fault: string): Generator<XmlRecord, number> {
    const names = records.filter((other) => other !== nested || other === name);
    const parts = xml.split(new RegExp(`(?=<(?:${names.join('|')})[\\s>])`));
    const unread = parts.length > 1 ? (parts.pop() as string).length : 0;
    for (const source of parts) yield { place: `record ${++number}`, fault, source };
    return xml.length - unread;
  }

  function* take(buffer: Undecoded, isEnd: boolean): Generator<XmlRecord, Undecoded> {
    let end = 0;
    for (let match; (boundary.lastIndex = end), (match = boundary.exec(buffer));) {
      const [opening, slash, name] = match;
      const start = match.index;
      const closing = slash ? opening : name ? `</${name}` : '-->';
      const close = closingAt(buffer, closing, start);
      if (close < 0 && !isEnd) return buffer.slice(start);
      end = close < 0 ? buffer.length : close;
      if (close < 0 && !buffer.includes(`</${root}`, start)) throw cutShort(`it ends inside record ${number + 1}`);
      if (!name && close < 0)
        throw new BiotermError('INPUT', `a comment after record ${number} never ends. Export it again.`);
      if (!name) continue;
      const xml = buffer.slice(start, end);
      try {
        if (slash) throw new BiotermError('INPUT', `its opening <${name}> is missing`);
        const element = parseElement(decodeText(without(xml, unreadStart)));
        yield { place: `record ${++number}`, element };
      } catch (thrown) {
        if (!(thrown instanceof BiotermError)) throw thrown;
        end = start + (yield* faults(xml, name, thrown.message));
      }
    }
    const rest = buffer.slice(Math.max(end, buffer.length - TAIL));
    if (!isEnd) return rest;
    const isClosed = records.includes(root as string)
      ? number > 0
      : new RegExp(`</${root}\\s*>|<${root}\\b[^<>]*/>`).test(buffer.slice(-TAIL));
    if (!isClosed) throw cutShort(`</${root}> is missing after record ${number}`);
    return '';
  }

  return oneByOne(scan(source.pieces(), { take, pending: () => `record ${number + 1}` }));
}

/** The offset just past a closing tag that starts so, or -1. */
function closingAt(buffer: Undecoded, closing: string, from: number): number {
  for (let at = from; (at = buffer.indexOf(closing, at)) >= 0;) {
    at += closing.length;
    if (closing.endsWith('>')) return at;
    const rest = /^\s*>/.exec(buffer.slice(at, at + 64));
    if (rest) return at + rest[0].length;
  }
  return -1;
}

/** A record without its unread elements. */
function without(xml: Undecoded, unreadStart: RegExp): Undecoded {
  const kept: Undecoded[] = [];
  let from = 0;
  unreadStart.lastIndex = 0;
  for (let match; (match = unreadStart.exec(xml));) {
    const end = endOfElement(xml, match[1], match.index);
    if (end < 0) break;
    kept.push(xml.slice(from, match.index));
    from = unreadStart.lastIndex = end;
  }
  return [...kept, xml.slice(from)].join('');
}

/** The offset just past the element that opens at `start`, which may hold others of its name, or -1. */
function endOfElement(xml: Undecoded, name: string, start: number): number {
  let depth = 0;
  // Searching for the name is several times faster than for "<", which is everywhere.
  for (let at = start; (at = xml.indexOf(name, at)) >= 0; at += name.length) {
    if (!' \t\r\n>'.includes(xml[at + name.length])) continue;
    const isClosing = xml.startsWith('</', at - 2);
    if (!isClosing && xml[at - 1] !== '<') continue;
    const tagEnd = xml.indexOf('>', at);
    if (tagEnd < 0) break;
    depth += isClosing ? -1 : Number(xml[tagEnd - 1] !== '/');
    if (depth === 0) return tagEnd + 1;
  }
  return -1;
}
