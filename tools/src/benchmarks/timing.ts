export interface Times {
  seconds: number;
  /** Of the whole process, on all its threads. */
  cpuSeconds: number;
}

export async function timed<Result>(work: () => Result | Promise<Result>): Promise<Times & { result: Result }> {
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { seconds: (performance.now() - started) / 1000, cpuSeconds: (user + system) / 1e6, result };
}

export async function seconds(work: () => unknown): Promise<number> {
  return (await timed(work)).seconds;
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
}
