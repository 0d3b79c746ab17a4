import type { JobName, JobResult, Task } from './jobs.js';

/** Threads or machines that take tasks off the calling thread. */
export interface Helpers {
  /** How many tasks may be started beyond the one whose result is due. */
  readonly backlog: number;
  /** Whether they are one thread of this process. */
  readonly isPartner: boolean;
  /** If not, the calling thread does the next task itself. `following` is the least number of tasks after that one. */
  hasRoom(following: number): boolean;
  run<Name extends JobName>(task: Task<Name>): Promise<JobResult<Name>>;
  /** Ends a run, if they were called for just one. */
  close?(): Promise<void>;
}
