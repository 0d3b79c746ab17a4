import { setImmediate } from 'node:timers/promises';
import type { Document, Registry } from '@bioterm/core';
import type { Helpers } from './helpers.js';
import { firstHalfOf, runTask, type JobName, type JobResult, type Task } from './jobs.js';

export interface Outcome<Name extends JobName> {
  documents: Document[];
  result: JobResult<Name>;
}

/** A task that was begun. */
interface Pending<Name extends JobName> {
  task: Task<Name>;
  /** Until the calling thread begins the second half. */
  firstHalf?: Promise<JobResult<'text'>>;
  result?: Promise<JobResult<Name>>;
}

/** With this many second halves waiting for the calling thread, its partner is given whole tasks. */
const MOST_HALVES = 6;

/**
 * Shares tasks between the calling thread and its helpers, and gives their outcomes in order.
 *
 * Every thread compiles the code that it runs and describes each word that it meets, which adds a quarter to the work
 * of two threads on 25,000 abstracts. So a lone partner takes the first half of each task and the caller the second.
 */
export class Schedule<Name extends JobName> {
  private readonly pending: Pending<Name>[] = [];

  constructor(
    private readonly registry: Registry,
    private readonly helpers?: Helpers,
  ) {}

  /** Begins a task, and yields the outcomes that are then due. `following` is the least number of tasks after it. */
  async *add(task: Task<Name>, following: number): AsyncGenerator<Outcome<Name>> {
    const { helpers, registry, pending } = this;
    const first = helpers?.isPartner ? await firstHalfOf(task, registry) : undefined;
    const hasRoom = (): boolean => helpers?.hasRoom(first ? Infinity : following) ?? false;
    const halves = pending.filter(({ firstHalf }) => firstHalf);
    while (halves.length > 0 && !hasRoom()) await this.finish(halves.shift() as Pending<Name>);

    if (!helpers || !hasRoom()) pending.push({ task, result: Promise.resolve(await runTask(task, registry)) });
    else if (first && halves.length < MOST_HALVES) pending.push({ task, firstHalf: held(helpers.run(first)) });
    else pending.push({ task, result: held(helpers.run(task)) });
    await setImmediate(); // Lets in the helpers' replies, and signals.
    yield* this.take(pending.length - (helpers?.backlog ?? 0) - (first ? MOST_HALVES : 0));
  }

  /** Yields the first outcomes, by default all that are left. */
  async *take(count = this.pending.length): AsyncGenerator<Outcome<Name>> {
    for (let taken = 0; taken < count; taken++) {
      const next = this.pending.shift() as Pending<Name>;
      yield { documents: next.task.documents, result: await this.finish(next) };
    }
  }

  private async finish(pending: Pending<Name>): Promise<JobResult<Name>> {
    if (pending.result) return pending.result;
    pending.result = runTask(pending.task, this.registry, await pending.firstHalf);
    pending.firstHalf = undefined;
    return pending.result.finally(setImmediate);
  }
}

/** A failure is thrown when its turn comes, and is no unhandled rejection until then. */
function held<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => {});
  return work;
}
