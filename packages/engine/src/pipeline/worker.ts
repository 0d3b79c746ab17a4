// The entry point of an analysis thread.
import { setImmediate } from 'node:timers/promises';
import type { Registry } from '@bioterm/core';
import { createRegistry } from '../create-registry.js';
import { loadPlugin } from '../load-plugin.js';
import { runTask, type JobName, type JobResult, type Task } from './jobs.js';
import { replyWith, type Reply } from './reply.js';

export interface Request<Name extends JobName = JobName> {
  task: Task<Name>;
  pluginSources: string[];
}

let registry: Promise<Registry> | undefined;
let latest: Promise<unknown> = Promise.resolve();

/** In turn: a task that waited for a model to load would otherwise fall behind all later ones, and hold up the caller. */
export default function work({ task, pluginSources }: Request): Promise<Reply<JobResult<JobName>>> {
  const ready = (registry ??= Promise.all(pluginSources.map(loadPlugin)).then(createRegistry));
  const reply = latest.then(() => replyWith(async () => runTask(task, await ready)));
  // The next task waits until this reply is sent.
  latest = reply.then(pause, pause);
  return reply;
}

const pause = (): Promise<void> => setImmediate();
