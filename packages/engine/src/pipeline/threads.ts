import Tinypool from 'tinypool';
import type { Helpers } from './helpers.js';
import type { JobName, JobResult, Task } from './jobs.js';
import { resultOf } from './reply.js';
import type { Request } from './worker.js';

/** A thread holds its next tasks already, because the calling thread is often too busy to hand one over. */
const TASKS_PER_THREAD = 3;
/** A thread takes a second of work to warm up, so it waits this long for more before its memory is freed. */
const IDLE_SECONDS = 30;

const started = new Set<Threads>();

/** Analysis threads, each with its own copy of the models and plugins. Idle ones keep no process alive. */
export class Threads implements Helpers {
  private pool?: Tinypool;
  private idle?: NodeJS.Timeout;
  private running = 0;

  constructor(
    private readonly count: number,
    private readonly pluginSources: string[],
  ) {}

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
    clearTimeout(this.idle);
    this.running++;
    try {
      return resultOf(await (this.pool ??= this.start()).run(request));
    } finally {
      if (--this.running === 0) this.idle = setTimeout(() => void this.stop(), IDLE_SECONDS * 1000).unref();
    }
  }

  /** The next task starts them again. */
  async stop(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    started.delete(this);
    await pool?.destroy();
  }

  private start(): Tinypool {
    // A program that makes an engine for each call would otherwise pile up idle threads.
    for (const other of started) if (other.running === 0) void other.stop();
    started.add(this);
    return new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      execArgv: [], // The caller's own flags, such as --input-type, may not suit a thread.
      minThreads: this.count,
      maxThreads: this.count,
      concurrentTasksPerWorker: TASKS_PER_THREAD,
    });
  }
}
