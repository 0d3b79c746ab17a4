import { spawnSync } from 'node:child_process';
import type { Times } from '../timing.js';

export interface Measurement extends Times {
  peakMegabytes: number;
}

const REPORT = new URL('report-usage.js', import.meta.url).href;

/** Runs Node with these arguments, from its start to its end. */
export function measureProcess(...args: string[]): Measurement {
  const started = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, ['--import', REPORT, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ...(JSON.parse(String(output[3])) as Measurement), seconds };
}
