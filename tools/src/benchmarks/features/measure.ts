import { setTimeout } from 'node:timers/promises';
import { COMMAND } from '../../command.js';
import { measureProcess, type Measurement } from '../processes/measure-process.js';
import { peakMegabytes, resetPeak } from '../processes/peak-memory.js';
import { seconds, timed, type Times } from '../timing.js';
import type { Interface } from './feature.js';
import type { Trial } from './trial.js';

export type Figures = Partial<Measurement> & { seconds: number };

const TURN_SECONDS = 0.15;
const ROUNDS = 3;
const LONG_ROUND_SECONDS = 3;

/**
 * Times one feature on each of some inputs. They take turns, as a machine's speed drifts by more than the fifth that
 * parts linear growth from its limit. The figures are those of the round whose ratio of last to first is the median.
 */
export async function measureInTurns(trials: Trial[], through: Interface): Promise<Figures[] | undefined> {
  const rounds: Figures[][] = [];
  for (let isLast = false; !isLast;) {
    const round: Figures[] = [];
    for (const trial of trials) {
      const figures = await measure(trial, through);
      if (!figures) return undefined;
      round.push(figures);
    }
    // A second command or request would find what the first one stored.
    const isLong = round.some(({ seconds }) => seconds > LONG_ROUND_SECONDS);
    isLast = rounds.push(round) === ROUNDS || isLong || through !== 'library';
  }
  const growth = (round: Figures[]): number => round[round.length - 1].seconds / round[0].seconds;
  return rounds.sort((a, b) => growth(a) - growth(b))[rounds.length >> 1];
}

/** The library shares this process with its inputs, so it has no peak of its own. The server's includes its caches. */
async function measure({ command, library, graphql, server }: Trial, through: Interface): Promise<Figures | undefined> {
  if (through === 'command') return command && measureProcess(COMMAND, ...command);
  if (through === 'library') return library && meanRun(library);
  if (!graphql || !server) return undefined;
  await setTimeout(10); // To notice connections that the server closed while a command ran.
  resetPeak(server.child.pid);
  return { seconds: await seconds(() => graphql(server)), peakMegabytes: peakMegabytes(server.child.pid) };
}

/** Short work is repeated. The mean gives it its share of garbage collection, as long work always has. */
async function meanRun(work: () => Promise<unknown>): Promise<Times> {
  const end = performance.now() + 1000 * TURN_SECONDS;
  let runs = 0;
  const { seconds, cpuSeconds } = await timed(async () => {
    for (; runs === 0 || performance.now() < end; runs++) await work();
  });
  return { seconds: seconds / runs, cpuSeconds: cpuSeconds / runs };
}
