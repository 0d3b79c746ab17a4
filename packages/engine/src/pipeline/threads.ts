import Tinypool from 'tinypool';
import type { Helpers } from './helpers.js';
import type { JobName, JobResult, Task } from './jobs.js';
import { resultOf } from './reply.js';
import type { Request } from './worker.js';

/** A thread holds its next tasks already, because the calling thread is often too busy to hand one over. */
const TASKS_PER_THREAD = 3;

/** Analysis threads, each with its own copy of the models and plugins. */
export class Threads implements Helpers {
  private readonly pool: Tinypool;
  private running = 0;

  constructor(
    private readonly count: number,
    private readonly pluginSources: string[],
  ) {
    this.pool = new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      execArgv: [], // The caller's own flags, such as --input-type, may not suit a thread.
      minThreads: count,
      maxThreads: count,
      concurrentTasksPerWorker: TASKS_PER_THREAD,
    });
  }

  get isPartner(): boolean {
    return this.count === 1;
  }

  get backlog(): number {
    return (this.count + 1) * (TASKS_PER_THREAD + 1);
  }

  /** Towards the end the threads are given less, so that all finish together. */
  hasRoom(following: number): boolean {
    return this.running < this.count * Math.min(TASKS_PER_THREAD, Math.max(following, 1));
  }

  async run<Name extends JobName>(task: Task<Name>): Promise<JobResult<Name>> {
    const request: Request<Name> = { task, pluginSources: this.pluginSources };
    this.running++;
    return resultOf(await this.pool.run(request).finally(() => this.running--));
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
