import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadModel, trainBatch, type Forbidden } from '@bioterm/crf-wasm';
import asc from 'assemblyscript/asc';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { Heap } from '../dist/heap.js';
import { labelNames, randomSequences, range, toBatch, toMask, withGroups } from './reference.js';

// The kernel checks no address. Here it is compiled to report every load and store, and each must fall inside a buffer
// that was allocated. Buffers are set apart, so that an overrun cannot land in the next one.

const CONSTANTS_END = 65536;
const GAP = 1024;
let buffers: [start: number, end: number][] = [];
let accesses = 0;
/** Bytes taken off the end of every buffer, to show that the check can fail. */
let shortfall = 0;

function checkAccess(_id: number, bytes: number, offset: number, pointer: number) {
  const at = (pointer >>> 0) + offset;
  accesses++;
  const constant = at >= 1024 && at < CONSTANTS_END;
  if (!constant && !buffers.some(([start, end]) => at >= start && at + bytes <= end - shortfall))
    throw new Error(`${bytes} bytes at ${at} are out of bounds`);
  return pointer;
}

async function compileChecked() {
  const folder = mkdtempSync(join(tmpdir(), 'crf-'));
  const file = join(folder, 'checked.wasm');
  const base = fileURLToPath(new URL('..', import.meta.url));
  const { error } = await asc.main(['--baseDir', base, '--outFile', file, '--runPasses', 'instrument-memory']);
  expect(error).toBeNull();
  const checked = new WebAssembly.Module(readFileSync(file));
  rmSync(folder, { recursive: true });
  return checked;
}

beforeAll(async () => {
  const checked = await compileChecked();
  const hooks = WebAssembly.Module.imports(checked).map(({ name }) => [
    name,
    name.endsWith('_ptr') ? checkAccess : (_id: number, value: unknown) => value,
  ]);
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function () {
    buffers = [];
    return new Instance(checked, { env: Object.fromEntries(hooks) });
  });
  const { allocate } = Heap.prototype;
  vi.spyOn(Heap.prototype, 'allocate').mockImplementation(function (this: Heap, bytes) {
    const start = allocate.call(this, bytes + GAP);
    buffers = [...buffers.filter(([, end]) => end < start), [start, start + bytes]];
    return start;
  });
});

afterAll(() => void vi.restoreAllMocks());

async function exercise(labels: number, scale?: number) {
  const sequences = randomSequences(labels, labels, [0, 1, 3, labels < 9 ? 33 : 2, 0], scale);
  const sets = sequences.flat().map(({ gold }, t) => (t === 2 ? range(labels) : gold));
  const batch = { ...toBatch(sequences, labels), groups: withGroups(1, sequences).groups };
  const forbidden: Forbidden[] = labels > 1 ? [[null, `L${(sets[0]![0] + 1) % labels}`]] : [];
  const gold = toMask(sets.with(1, sets[0]).with(4, sets[0]), labels);
  const settings = { labels: labelNames(labels), gold, forbidden, sequenceWeights: [1, 2, 1, 1, 1], maxIterations: 2 };
  const model = await loadModel((await trainBatch(batch, settings)).toBytes());
  const extreme = toBatch(randomSequences(1, labels, Array(4).fill(2), 1e5), labels);
  for (const each of [batch, extreme, { ...batch, allowed: gold }, toBatch([], labels)]) {
    model.decodeBatch(each);
    model.marginalsBatch(each);
  }
}

it.each([1, 2, 3, 4, 5, 11, 16, 18, 24, 25, 49])('stays inside its buffers with %i labels', async (labels) => {
  accesses = 0;
  await exercise(labels, labels % 2 ? 2 : undefined);
  expect(accesses).toBeGreaterThan(1000);
});

it('would notice an overrun of one byte', async () => {
  shortfall = 1;
  await expect(exercise(4)).rejects.toThrow('out of bounds');
});
