import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, bioterm, scratch } from './bioterm.js';
import { manyAbstracts } from './many-abstracts.js';

const lines = manyAbstracts(8);

it('gives the same bytes on one thread or three, and in any order of documents', () => {
  const cwd = scratch({ 'a.jsonl': lines.join(''), 'b.jsonl': lines.toReversed().join('') });
  const run = (...args) => bioterm(args, { cwd }).stdout;
  const terms = ['terms', '--sections', 'results', '--top', '500', '--format', 'csv'];
  const alone = run(...terms, 'a.jsonl', '--threads', '1');
  expect(alone).toContain('severe exacerbations');
  expect(run(...terms, 'b.jsonl', '--threads', '3')).toBe(alone);
  const sections = ['sections', 'a.jsonl', '--format', 'csv', '--threads'];
  expect(run(...sections, '3') === run(...sections, '1')).toBe(true);
});

it('prints no warning with many threads', () => {
  const cwd = scratch({ 'a.jsonl': lines.join('') });
  expect(bioterm(['terms', 'a.jsonl', '--threads', '13', '-q'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

it("runs a plugin's feature on other threads, and reports its faults from there", () => {
  const labelled = {
    id: '1',
    sentences: [
      { text: 'We tried.', label: 'METHODS' },
      { text: 'It worked.', label: 'RESULTS' },
    ],
  };
  const cwd = scratch({
    'a.jsonl': lines.join(''),
    'labelled.jsonl': JSON.stringify(labelled),
    'p.mjs': `import { isMainThread } from 'node:worker_threads';
      export default { name: 'p', features: [{ name: 'f', extract(_, emit) { if (!isMainThread) throw new Error('on a thread'); emit('x'); } }] };`,
  });
  const run = (...args) => bioterm([...args, '--plugin', 'p.mjs', '-q'], { cwd });
  expect(run('train', 'sections', 'labelled.jsonl', '--features', 'position,f', '-o', 'own.model').status).toBe(0);
  const { status, stderr } = run('sections', 'a.jsonl', '--model', 'own.model', '--threads', '2');
  expect([status, stderr]).toEqual([1, 'bioterm: The feature "f" of plugin "p" failed: on a thread\n']);
});

it.skipIf(process.platform === 'win32')('leaves no half-written file after Ctrl-C', async () => {
  const cwd = scratch({ 'a.jsonl': lines.join(''), 'out.jsonl': 'earlier results' });
  const child = spawn(process.execPath, [BIN, 'sections', '-', '-o', 'out.jsonl', '--keep-duplicates'], { cwd });
  child.stdin.on('error', () => {}).write(lines.join('')); // Left open, so that the run cannot end by itself.
  await expect.poll(() => readdirSync(cwd), { timeout: 30_000 }).toHaveLength(3);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.jsonl'), 'utf8')]).toEqual([
    ['a.jsonl', 'out.jsonl'],
    'earlier results',
  ]);
});

it('ends quietly when its pipe is closed', async () => {
  const child = spawn(process.execPath, [BIN, 'sections', 'a.jsonl', '-q'], {
    cwd: scratch({ 'a.jsonl': lines.join('') }),
  });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, said]).toEqual([0, []]);
});
