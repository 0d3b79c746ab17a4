import { startProgress } from './progress.js';

const STEPS = 1000;

/** Shows a bar for work that reports the share of it that is done. */
export async function withProgress<Result>(
  label: string,
  options: { quiet?: boolean },
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = await startProgress(label, STEPS, options);
  return work((share) => progress.update(Math.round(share * STEPS))).finally(() => progress.stop());
}
