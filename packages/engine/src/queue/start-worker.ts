import { availableParallelism } from 'node:os';
import type { Plugin } from '@bioterm/core';
import type { QueueWorker } from './serve-queue.js';

export type { QueueWorker };

export interface WorkerOptions {
  /** The `redis://` address of a Valkey or Redis server. */
  queue: string;
  /** From `loadPlugin`. Callers must have the same feature plugins. */
  plugins?: readonly Plugin[];
  /** By default one for each core. */
  threads?: number;
  /** Hears of each batch as it is taken. */
  onBatch?: (documents: number) => void;
}

/** Serves engines that were created with the same `queue`. */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  const { queue, plugins = [], threads = availableParallelism(), onBatch } = options;
  return (await import('./serve-queue.js')).serveQueue(queue, plugins, threads, onBatch);
}
