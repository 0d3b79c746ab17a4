import type { OnProgress } from '@bioterm/formats';
import { startProgress, type Progress } from '../progress.js';

const LABELS = { bytes: 'Reading', records: 'Working' };
/** A run shorter than this, in milliseconds, needs no bar. */
const PATIENCE = 1000;

/** A bar for each stage of a long run, on a terminal. It gives way to results that are printed there. */
export function showProgress(options: { quiet?: boolean }): { update: OnProgress; stop(): Promise<void> } | undefined {
  if (options.quiet || !process.stderr.isTTY) return undefined;
  const started = performance.now();
  let shown: { stage: string; bar: Promise<Progress> } | undefined;
  const stop = async (): Promise<void> => {
    const bar = shown?.bar;
    shown = undefined;
    (await bar)?.stop();
  };
  const update: OnProgress = (stage, done, total) => {
    if (process.stdout.isTTY && process.stdout.bytesWritten > 0) return void stop();
    if (total === 0 || performance.now() - started < PATIENCE) return;
    if (shown?.stage !== stage) shown = { stage, bar: stop().then(() => startProgress(LABELS[stage], total, options)) };
    void shown.bar.then((bar) => bar.update(done));
  };
  return { update, stop };
}
