export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** A bar with the time left, on standard error. It shows only on a terminal, and leaves no trace. */
export async function startProgress(label: string, total: number, { quiet }: { quiet?: boolean }): Promise<Progress> {
  if (quiet || !process.stderr.isTTY) return { update() {}, stop() {} };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%, {eta_formatted} left`,
    barsize: 24,
    clearOnComplete: true,
    linewrap: true, // Otherwise an interrupted run would leave the terminal without line wrapping.
  });
  bar.start(total, 0);
  return bar;
}
