import { first, type Element } from './element.js';

/** Elements that stand apart from their neighbours. The rest, such as italics, run on. */
const BLOCKS = new Set([
  'p',
  'title',
  'label',
  'list-item',
  'break',
  'br',
  'term',
  'def',
  'disp-formula',
  'DispFormula',
]);
/** A formula's source, which repeats its MathML. */
const SOURCES = /^(tex-math|(mml:)?annotation(-xml)?)$/;

/** All the text inside an element, in order. An exponent keeps a mark, or 10<sup>5</sup> would read 105. */
export function textOf(element: Element | undefined, leaveOut?: (element: Element) => boolean): string {
  let text = '';
  let last = '';
  const visit = ({ name, attributes, children }: Element, inMath: boolean): void => {
    const isRaised = name === 'sup' || Boolean(attributes.face?.includes('superscript'));
    const isPower = name === 'mml:msup' || name === 'msup';
    const isFraction = name === 'mml:mfrac' || name === 'mfrac';
    let operands = 0;
    let mayBeExponent = isRaised;
    for (const child of children) {
      if (typeof child === 'string') {
        write(inMath ? child.trim() : child, mayBeExponent);
        mayBeExponent = false;
      } else if (!SOURCES.test(child.name) && !leaveOut?.(child)) {
        if (++operands === 2 && isFraction) write('/');
        if ((operands === 2 && isPower) || mayBeExponent) write(textOf(child).trim(), true);
        else visitApart(child, inMath || child.name.endsWith('math'));
        mayBeExponent = false;
      }
    }
  };
  const visitApart = (child: Element, inMath: boolean): void => {
    if (BLOCKS.has(child.name)) write(' ');
    visit(child, inMath);
    if (BLOCKS.has(child.name)) write(' ');
  };
  const write = (piece: string, mayBeExponent = false): void => {
    if (mayBeExponent && /\d/.test(last) && /^[-+−–]?\d/.test(piece)) text += '^';
    text += piece;
    last = piece.at(-1) ?? last;
  };
  if (element?.children.length === 1 && typeof element.children[0] === 'string') return element.children[0];
  if (element) visit(element, false);
  return text;
}

/** The text of the first element at the end of a path, trimmed. */
export function textAt(parent: Element | undefined, ...path: string[]): string {
  return textOf(first(parent, ...path)).trim();
}
