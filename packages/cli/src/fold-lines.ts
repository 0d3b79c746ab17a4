import { Help } from 'commander';

/** Commander's wrapping passes over colour codes. */
const wrapper = Object.assign(new Help(), { minWidthToWrap: 1 });

/** Breaks at spaces the lines that a terminal would break anywhere, and indents what follows. */
export async function* foldLines(
  chunks: Iterable<string> | AsyncIterable<string>,
  width: number,
): AsyncGenerator<string> {
  const fold = (line: string): string => {
    if (wrapper.displayWidth(line) <= width) return line;
    const indent = ' '.repeat(Math.min(line.search(/\S|$/) + 2, width / 2));
    return wrapper.boxWrap(line, width - indent.length).replaceAll('\n', `\n${indent}`);
  };
  for await (const chunk of chunks) yield chunk.split('\n').map(fold).join('\n');
}
