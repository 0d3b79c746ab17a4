import { readFileSync } from 'node:fs';

const EXAMPLES = readFileSync(new URL('../../../examples/asthma.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** JSON Lines of distinct abstracts, enough to fill this many of the engine's batches. */
export function manyAbstracts(batches: number) {
  const lines = [];
  for (let at = 0, size = 0; size < batches * 1e6; at++) {
    const text = [at, at * 7, at * 11]
      .map((pick) => EXAMPLES[pick % EXAMPLES.length].text)
      .join(` Protein P${at % 997} rose. `);
    lines.push(`${JSON.stringify({ id: `d${at}`, title: `Trial ${at}`, year: 2000 + (at % 20), text })}\n`);
    size += text.length;
  }
  return lines;
}
