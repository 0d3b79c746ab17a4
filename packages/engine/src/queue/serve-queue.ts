import { hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { BiotermError, type Plugin } from '@bioterm/core';
import { Worker, type Job } from 'bullmq';
import type { Task } from '../pipeline/jobs.js';
import { replyWith } from '../pipeline/reply.js';
import { Threads } from '../pipeline/threads.js';
import { connect, equipmentOf, LIFETIME, QUEUE_NAME, replyKey, taskKey, type Equipment } from './protocol.js';

export interface QueueWorker {
  /** Finishes the batches in hand, and stops. */
  close(): Promise<void>;
}

/** A killed worker's batches go to another within about twice this many milliseconds. */
const LOCK = 5_000;

/** Analyses on threads, which leaves this one free to renew the locks on its jobs. */
export async function serveQueue(
  url: string,
  plugins: readonly Plugin[],
  threadCount: number,
  onBatch?: (documents: number) => void,
): Promise<QueueWorker> {
  const own = equipmentOf(plugins);
  const redis = await connect(url);
  const threads = new Threads(threadCount, own.sources);

  async function work({ id = '', data }: Job<Equipment>): Promise<void> {
    const bytes = await redis.getBuffer(taskKey(id));
    if (!bytes) return; // Its caller has given up.
    const reply = await replyWith(async () => {
      checkEquipment(own, data);
      const task = deserialize(bytes) as Task;
      onBatch?.(task.documents.length);
      return threads.run(task);
    });
    await redis.set(replyKey(id), serialize(reply), 'EX', LIFETIME);
  }

  const options = {
    connection: redis,
    concurrency: threadCount + 1,
    lockDuration: LOCK,
    stalledInterval: LOCK / 2,
    maxStalledCount: 5,
  };
  const worker = new Worker(QUEUE_NAME, work, options).on('error', () => {}); // It reconnects by itself.
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close();
      await threads.stop();
      redis.disconnect();
    },
  };
}

function checkEquipment(own: Equipment, wanted: Equipment): void {
  const refuse = (difference: string): never => {
    throw new BiotermError('QUEUE', `The worker on ${hostname()} refused the work: it has ${difference}`);
  };
  if (own.installation !== wanted.installation)
    refuse('other models or another version. Install the same bioterm on both.');
  if (!isDeepStrictEqual(own.plugins, wanted.plugins))
    refuse('other feature plugins. Give both the same --plugin files.');
}
