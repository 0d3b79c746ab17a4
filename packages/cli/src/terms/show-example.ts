import type { Example } from '@bioterm/core';
import { printable, type Screen } from '../terminal.js';

/** A sentence with its document's id, and the term picked out. */
export function showExample({ document, text, start, mentions }: Example, screen: Screen): string {
  let shown = '';
  let at = 0;
  for (const mention of mentions) {
    const [from, to] = [Math.max(mention.start - start, at), mention.end - start];
    shown += printable(text.slice(at, from)) + screen.paint('bold', printable(text.slice(from, to)));
    at = to;
  }
  return `${screen.paint('dim', `[${printable(document)}]`)} ${shown}${printable(text.slice(at))}`;
}
