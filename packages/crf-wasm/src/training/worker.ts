// The entry point of the second training thread. All that can fail comes before it reports that it is ready.
import { parentPort, workerData } from 'node:worker_threads';
import { createKernel } from '../kernel.js';
import { Passes } from './passes.js';
import type { Assignment } from './second-thread.js';
import { obey, type Order } from './team.js';
import { Workspace } from './workspace.js';

const { problem, mailboxes, isBusy, sums } = workerData as Assignment;
const passes = new Passes(new Workspace(await createKernel(), problem), 1, mailboxes);

parentPort?.on('message', (order: Order) => {
  sums.set(obey(passes, order));
  Atomics.store(isBusy, 0, 0);
  Atomics.notify(isBusy, 0);
});
parentPort?.postMessage('ready');
