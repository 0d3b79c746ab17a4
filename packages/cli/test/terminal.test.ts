import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { BIN } from './bioterm.js';

const cwd = fileURLToPath(new URL('../../../examples', import.meta.url));
const hasScript = /util-linux/.test(String(spawnSync('script', ['--version']).stdout));

/** What the command writes to a real terminal, which util-linux's `script` makes. */
function onTerminal(columns, line, variables = {}) {
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', NODE: process.execPath, BIN, ...variables };
  const command = `stty cols ${columns}; "$NODE" "$BIN" ${line}`;
  const { status, stdout } = spawnSync('script', ['-qec', command, '/dev/null'], { cwd, env, encoding: 'utf8' });
  expect(status, stdout).toBe(0);
  return stdout.replaceAll('\r', '');
}

describe.skipIf(!hasScript)('on a terminal', () => {
  it.each([
    '--help',
    'terms --help',
    'plugins',
    'sections asthma.jsonl -q',
    'terms asthma.jsonl -q --sections results --against-sections background --vocabulary asthma.obo --examples 1',
    'explain asthma asthma.jsonl -q',
    'annotate asthma.jsonl -q',
    'evaluate sections asthma.jsonl -q',
    'evaluate terms asthma.jsonl --gold asthma.obo -q',
  ])('fits "%s" into 40 columns, and loses no word', (line) => {
    const [narrow, wide] = [40, 120].map((columns) => stripVTControlCharacters(onTerminal(columns, line)));
    // A command line stays whole, so that it can be copied.
    expect(narrow.split('\n').filter((row) => row.length > 40 && !/^(Usage:| ) bioterm /.test(row))).toEqual([]);
    const words = (text) =>
      new Set(text.replace(/^ +(new|known INVENTED|variant of)\b.*/gm, '').match(/[\p{L}\d.]+/gu));
    expect(words(narrow)).toEqual(words(wide));
  });

  it('has colour, unless NO_COLOR is set', () => {
    const line = 'terms asthma.jsonl -q --examples 1';
    const coloured = onTerminal(200, line);
    const plain = onTerminal(200, line, { NO_COLOR: '1' });
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });
});
