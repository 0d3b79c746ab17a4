import { setTimeout } from 'node:timers/promises';
import type { Document } from '@bioterm/core';
import type { Bioterm, Documents } from '@bioterm/engine';
import { COMMAND } from '../../command.js';
import type { Server } from '../../server.js';
import { measureProcess, type Measurement } from '../processes/measure-process.js';
import { peakMegabytes, resetPeak } from '../processes/peak-memory.js';
import { seconds, timed, type Times } from '../timing.js';

export const INTERFACES = ['command', 'library', 'graphql'] as const;

const MOST_RUNS = 5;
const ENOUGH_SECONDS = 0.5;

export type Interface = (typeof INTERFACES)[number];

export interface Setting {
  documents: Document[];
  /** The documents as JSON Lines. */
  file: string;
  vocabulary: string;
  /** A path at which nothing is yet. */
  fresh(): string;
  engine: Bioterm;
  /** The documents as a stored corpus, if the library is measured. */
  stored(): Promise<Documents>;
  /** Those that are measured. */
  interfaces: readonly Interface[];
}

/** One feature through each interface that has it. The server's corpus `c` holds the documents. */
export interface Feature {
  name: string;
  command?: string[];
  library?(): Promise<unknown>;
  graphql?(server: Server): Promise<unknown>;
}

export type Figures = Partial<Measurement> & { seconds: number };

/** The library shares this process with its inputs, so it has no peak of its own. The server's includes its caches. */
export async function measure(
  { command, library, graphql }: Feature,
  through: Interface,
  server?: Server,
): Promise<Figures | undefined> {
  if (through === 'command') return command && measureProcess(COMMAND, ...command);
  if (through === 'library') return library && medianRun(library);
  if (!graphql || !server) return undefined;
  await setTimeout(10); // To notice connections that the server closed while a command ran.
  resetPeak(server.child.pid);
  return { seconds: await seconds(() => graphql(server)), peakMegabytes: peakMegabytes(server.child.pid) };
}

/** One collection of garbage can double a short run, so that is repeated. */
async function medianRun(work: () => Promise<unknown>): Promise<Times> {
  const runs: Times[] = [];
  while (runs.length < MOST_RUNS && runs.reduce((sum, run) => sum + run.seconds, 0) < ENOUGH_SECONDS)
    runs.push(await timed(async () => void (await work())));
  return runs.sort((a, b) => a.seconds - b.seconds)[(runs.length - 1) >> 1];
}

/** Takes every item, and keeps none. */
export async function countOf(items: AsyncIterable<unknown>): Promise<number> {
  let count = 0;
  for await (const item of items) if (item) count++;
  return count;
}
