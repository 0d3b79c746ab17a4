import type { Mailboxes } from './passes.js';
import type { Order } from './team.js';
import type { Problem } from './workspace.js';

export interface Assignment {
  problem: Problem;
  mailboxes: Mailboxes;
  /** 1 from when an order is sent until its sums are written. */
  isBusy: Int32Array;
  sums: Float64Array;
}

/** More than any pass gives. */
const MOST_SUMS = 16;

/** Runs the second part of each pass while the caller runs the first. */
export interface SecondThread {
  mailboxes: Mailboxes;
  /** Settles once it can be used, with false if it could not start. */
  ready: Promise<boolean>;
  begin(order: Order): void;
  /** Waits for it, and gives its sums. */
  finish(): Float64Array;
  close(): void;
}

/** Undefined in a browser, and on one core. `bytes` is the size of a vector. */
export async function startSecondThread(problem: Problem, bytes: number): Promise<SecondThread | undefined> {
  if (!import.meta.url.startsWith('file:')) return undefined;
  const [{ Worker }, { availableParallelism }] = await Promise.all([import('node:worker_threads'), import('node:os')]);
  if (availableParallelism() < 2) return undefined;
  const [point, result] = [bytes, bytes].map((size) => new Float32Array(new SharedArrayBuffer(size)));
  const mailboxes = { point, result };
  const isBusy = new Int32Array(new SharedArrayBuffer(4));
  const sums = new Float64Array(new SharedArrayBuffer(8 * MOST_SUMS));
  const workerData: Assignment = { problem, mailboxes, isBusy, sums };
  // Not written as `new URL(…, import.meta.url)`, which a bundler would take for a browser's worker.
  const worker = new Worker(new URL(import.meta.url.replace(/[^/]*$/, 'worker.js')), { workerData, execArgv: [] });
  return {
    mailboxes,
    ready: new Promise((resolve) => worker.once('message', () => resolve(true)).once('error', () => resolve(false))),
    begin(order) {
      Atomics.store(isBusy, 0, 1);
      worker.postMessage(order);
    },
    finish() {
      while (Atomics.load(isBusy, 0)) Atomics.wait(isBusy, 0, 1);
      return sums;
    },
    close: () => void worker.terminate(),
  };
}
