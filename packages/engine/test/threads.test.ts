import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { createBioterm } from '@bioterm/engine';
import { expect, it, onTestFinished, vi } from 'vitest';

/** A batch holds 5,000 documents at most. */
const batches = (count) => Array.from({ length: 5000 * count }, (_, dose) => `Rats with asthma (n = ${dose}) grew.`);

function watchThreads() {
  const threads = [];
  const note = (thread) => threads.push({ exit: once(thread, 'exit') });
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  return threads;
}

const topFrequency = async (bioterm, count) =>
  (await bioterm.terms(batches(count), { top: 1, language: 'en' })).terms[0].frequency;

it('starts no thread for a small input, keeps one from call to call, and lets it go when idle', async () => {
  const threads = watchThreads();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const bioterm = createBioterm({ threads: 2 });
  expect([await topFrequency(bioterm, 6), threads.length]).toEqual([30_000, 0]);
  expect([await topFrequency(bioterm, 7), await topFrequency(bioterm, 8), threads.length]).toEqual([35_000, 40_000, 1]);
  vi.advanceTimersByTime(30_000);
  await threads[0].exit;
  expect([await topFrequency(bioterm, 7), threads.length]).toEqual([35_000, 2]);
}, 60_000);

it("lets an engine's idle thread go when another engine starts one", async () => {
  const threads = watchThreads();
  await topFrequency(createBioterm({ threads: 2 }), 7);
  await topFrequency(createBioterm({ threads: 2 }), 7);
  expect(await Promise.race([threads[0].exit.then(() => 'gone'), setImmediate('alive')])).toBe('gone');
}, 60_000);
