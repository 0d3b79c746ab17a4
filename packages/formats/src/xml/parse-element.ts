import { BiotermError } from '@bioterm/core';
import { decodeHTMLStrict } from 'entities/decode';
import { SaxesParser } from 'saxes';
import { LIMITS } from '../input/limits.js';
import type { Element } from './element.js';

/** HTML's named characters, which publishers' DTDs declare too. What a file declares itself is never expanded. */
const ENTITIES = new Proxy<Record<string, string>>(
  {},
  {
    get(_, name: string): string | undefined {
      const character = decodeHTMLStrict(`&${name};`);
      return character === `&${name};` ? undefined : character;
    },
  },
);

/** The tree of one element. */
export function parseElement(xml: string): Element {
  const parser = new SaxesParser({ position: false });
  parser.ENTITIES = ENTITIES;
  const open: Element[] = [{ name: '', attributes: {}, children: [] }];
  const addText = (text: string): void => void open[open.length - 1].children.push(text);
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [] } as Element;
    open[open.length - 1].children.push(element);
    if (open.push(element) > LIMITS.nesting)
      throw new BiotermError('LIMIT', `its elements nest deeper than the limit of ${LIMITS.nesting}`);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw new BiotermError('INPUT', `its XML is not well-formed (${message.slice(0, 80).replace(/\.$/, '')})`);
  });
  parser.write(xml).close();
  return open[0].children[0] as Element;
}
