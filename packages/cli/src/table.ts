import type { Screen } from './terminal.js';

/** A column of names, then columns of figures. Those that the screen has no room for go in a further table. */
export async function table(head: string[], rows: (string | number)[][], screen: Screen): Promise<string> {
  const { default: Table } = await import('cli-table3');
  function draw(from: number, to: number): string {
    const [names, ...cells] = [head, ...rows].map((row) => [row[0], ...row.slice(from, to)].map(String));
    const colAligns = names.map((_, column) => (column === 0 ? 'left' : 'right'));
    const drawn = new Table({ head: names, colAligns, style: { head: [], border: [], compact: true } });
    drawn.push(...cells);
    return `${drawn.toString()}\n`;
  }
  function drawFrom(from: number, to = head.length): string {
    const drawn = draw(from, to);
    if (drawn.indexOf('\n') > screen.width && to > from + 1) return drawFrom(from, to - 1);
    return to < head.length ? drawn + drawFrom(to) : drawn;
  }
  return drawFrom(1);
}
