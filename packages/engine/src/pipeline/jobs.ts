import type { Document, Registry } from '@bioterm/core';
import type { TextAnalysis } from '@bioterm/text';
import type { TextJobOptions } from '../text/job.js';

/** What can be done to a batch, on any thread. Options and results are plain data. */
const JOBS = {
  text: () => import('../text/job.js'),
  sections: () => import('../sections/job.js'),
  terms: () => import('../terms/job.js'),
};

export type JobName = keyof typeof JOBS;

type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>['job'];

export type JobOptions<Name extends JobName> = Parameters<Job<Name>>[1];

export type JobResult<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

export interface Task<Name extends JobName = JobName> {
  job: Name;
  documents: Document[];
  options: JobOptions<Name>;
}

interface JobModule {
  job(documents: Document[], options: never, registry: Registry, analysis?: TextAnalysis): Promise<unknown>;
  /** If it has this, its first half is the job `text` with these options. */
  firstHalf?(options: never, registry: Registry): Promise<TextJobOptions>;
}

const load = (name: JobName): Promise<JobModule> => JOBS[name]();

/** The first half of a task that has two, as a task of its own. */
export async function firstHalfOf(
  { job, documents, options }: Task,
  registry: Registry,
): Promise<Task<'text'> | undefined> {
  const half = await (await load(job)).firstHalf?.(options as never, registry);
  return half && { job: 'text', documents, options: half };
}

/** `analysis` is what its first half gave, if another thread did that. */
export async function runTask<Name extends JobName>(
  task: Task<Name>,
  registry: Registry,
  analysis?: TextAnalysis,
): Promise<JobResult<Name>> {
  const { job } = await load(task.job);
  const half = analysis ? undefined : await firstHalfOf(task, registry);
  const first = half ? await runTask(half, registry) : analysis;
  return (await job(task.documents, task.options as never, registry, first)) as JobResult<Name>;
}
