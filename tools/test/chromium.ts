import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { afterAll, it as always } from 'vitest';

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

/** Skipped on a machine without Chromium, but never in CI. */
export const it = always.skipIf(!executablePath && !process.env.CI);

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export async function newPage() {
  if (!executablePath) throw new Error('The browser tests need chromium on the PATH, or its path in CHROMIUM.');
  return (await (browser ??= chromium.launch({ executablePath }))).newPage();
}
