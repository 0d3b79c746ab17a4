import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { BiotermError, messageOf, type Plugin } from '@bioterm/core';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Helpers } from '../pipeline/helpers.js';
import type { JobName, JobResult, Task } from '../pipeline/jobs.js';
import { resultOf, type Reply } from '../pipeline/reply.js';
import { connect, equipmentOf, LIFETIME, nameOf, QUEUE_NAME, replyKey, taskKey, type Equipment } from './protocol.js';

/** Keeps a worker of eight threads busy, at about 2 MB of the server's memory a task. */
const TASKS_PER_WORKER = 16;
const RETRIES = { attempts: 3, backoff: { type: 'exponential', delay: 500 } };
/** Seconds without a worker, or without the server, before a run gives up. */
const PATIENCE = 30;

/** The workers of a queue, as the caller sees them. */
export class RemoteWorkers implements Helpers {
  readonly isPartner = false;
  private readonly queue: Queue<Equipment>;
  private readonly events: QueueEvents;
  private readonly watch: NodeJS.Timeout;
  /** The tasks in flight, each with the way to end its wait. */
  private readonly waiting = new Map<string, (error: Error) => void>();
  private workers = 1;
  private unservedSeconds = 0;

  static async connect(url: string, plugins: readonly Plugin[]): Promise<RemoteWorkers> {
    const { installation, plugins: digests } = equipmentOf(plugins);
    return new RemoteWorkers(await connect(url), nameOf(url), { installation, plugins: digests });
  }

  private constructor(
    private readonly redis: Redis,
    private readonly name: string,
    private readonly equipment: Equipment,
  ) {
    // A lost connection is retried, and `checkWorkers` notices if that takes too long.
    this.queue = new Queue<Equipment>(QUEUE_NAME, { connection: redis }).on('error', () => {});
    // From the log's start: a job may finish before the first read, which by default takes only later events.
    this.events = new QueueEvents(QUEUE_NAME, { connection: redis, lastEventId: '0-0' }).on('error', () => {});
    this.queue.setMaxListeners(Infinity);
    this.watch = setInterval(() => this.checkWorkers(), 1000);
  }

  get backlog(): number {
    return TASKS_PER_WORKER * this.workers;
  }

  hasRoom(): boolean {
    return true;
  }

  run<Name extends JobName>(task: Task<Name>): Promise<JobResult<Name>> {
    const id = randomUUID();
    return new Promise<Reply<JobResult<Name>>>((resolve, reject) => {
      this.waiting.set(id, reject);
      this.send<Name>(id, task).then(resolve, (cause: unknown) => {
        reject(
          new BiotermError('QUEUE', `A batch failed on the queue at ${this.name}: ${messageOf(cause)}`, { cause }),
        );
      });
    }).then((reply) => (this.waiting.delete(id), resultOf(reply)));
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    if (this.redis.status === 'ready') {
      const withdraw = (id: string): Promise<unknown>[] => [
        this.queue.remove(id),
        this.redis.del(taskKey(id), replyKey(id)),
      ];
      await Promise.allSettled([...this.waiting.keys()].flatMap(withdraw));
    }
    await Promise.allSettled([this.events.close(), this.queue.close()]);
    this.redis.disconnect();
  }

  private async send<Name extends JobName>(id: string, task: Task<Name>): Promise<Reply<JobResult<Name>>> {
    await this.redis.set(taskKey(id), serialize(task), 'EX', LIFETIME);
    const kept = { age: LIFETIME };
    const job = await this.queue.add(task.job, this.equipment, {
      jobId: id,
      ...RETRIES,
      removeOnComplete: kept,
      removeOnFail: kept,
    });
    await job.waitUntilFinished(this.events);
    const reply = await this.redis.getBuffer(replyKey(id));
    await Promise.all([this.redis.del(taskKey(id), replyKey(id)), job.remove()]);
    if (!reply)
      throw new Error('the server dropped its result. Give it more memory, with maxmemory-policy noeviction.');
    return deserialize(reply) as Reply<JobResult<Name>>;
  }

  private checkWorkers(): void {
    if (++this.unservedSeconds > PATIENCE) {
      const advice = 'Check the server, and start a worker with "bioterm worker --queue URL".';
      const error = new BiotermError(
        'QUEUE',
        `No worker has served the queue at ${this.name} for ${PATIENCE} seconds. ${advice}`,
      );
      for (const reject of this.waiting.values()) reject(error);
    }
    const note = (count: number): void => {
      if (count > 0) [this.workers, this.unservedSeconds] = [count, 0];
    };
    this.queue.getWorkersCount().then(note, () => {});
  }
}
