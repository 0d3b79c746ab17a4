import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Users' text on one line, without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** Tells of a fault or a loss, on one line and even under --quiet. */
export function warn(line: string): void {
  console.error(`bioterm: ${printable(line)}`);
}

/** Breaks at spaces. A word that is too long keeps a line to itself. */
export function wrap(unsafe: string, width: number): string[] {
  const text = printable(unsafe);
  const lines: string[] = [];
  let start = 0;
  while (text.length - start > width) {
    const space = text.lastIndexOf(' ', start + width);
    const end = space > start ? space : text.indexOf(' ', start + 1);
    if (end < 0) break;
    lines.push(text.slice(start, end));
    start = end + 1;
  }
  return [...lines, text.slice(start)];
}

/** How output for people is to be laid out. */
export interface Screen {
  readonly width: number;
  readonly isTerminal: boolean;
  /** Colours text where the output is a terminal that wants colour, and leaves it alone elsewhere. */
  paint(style: Style, text: string): string;
}

const WIDEST = 120;

export function screenOf(toFile: boolean): Screen {
  const isTerminal = !toFile && Boolean(process.stdout.isTTY);
  const hasColours = isTerminal && process.stdout.hasColors(); // Heeds NO_COLOR.
  return {
    isTerminal,
    width: Math.min((isTerminal && process.stdout.columns) || WIDEST, WIDEST),
    paint: (style, text) => (hasColours ? styleText(style, text) : text),
  };
}
