import { BiotermError } from '@bioterm/core';
import Tinypool from 'tinypool';
import { resultOf } from '../pipeline/reply.js';
import type { Call, DeskOptions, Desks } from './worker.js';

/** A desk whose methods run on another thread. */
export type Remote<Desk> = {
  [Name in keyof Desk]: Desk[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

/** A thread with desks of its own, which takes calls one at a time and in order. It starts with the first call. */
export class Lane {
  readonly corpora = this.remote('corpora');
  readonly terms = this.remote('terms');
  readonly text = this.remote('text');
  private pool?: Tinypool;
  private waiting = 0;

  constructor(
    private readonly options: DeskOptions,
    private readonly mostWaiting: number,
  ) {}

  /** Refuses if too many calls are waiting. */
  checkRoom(): void {
    if (this.waiting >= this.mostWaiting) {
      throw new BiotermError('BUSY', `${this.mostWaiting} requests of this kind are waiting. Try again shortly.`);
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  private remote<Name extends keyof Desks>(desk: Name): Remote<Desks[Name]> {
    const get =
      (_: object, method: string) =>
      (...values: unknown[]) =>
        this.call({ options: this.options, desk, method, values });
    return new Proxy({}, { get }) as Remote<Desks[Name]>;
  }

  private async call(call: Call): Promise<unknown> {
    this.checkRoom();
    this.pool ??= new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      execArgv: [], // The caller's own flags, such as --input-type, may not suit a thread.
      // With them the thread sleeps between calls, and never frees the native memory of finished queries.
      useAtomics: false,
      minThreads: 1,
      maxThreads: 1,
    });
    this.waiting++;
    return resultOf(await this.pool.run(call).finally(() => this.waiting--));
  }
}
