import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startGateway, type GatewayOptions } from '@bioterm/gateway';
import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { newPage } from '../chromium.js';

export { it } from '../chromium.js';

const PATIENCE = 30_000;

/** A tab on a real server with an empty store. The test fails if the page throws, or asks anything of another host. */
export async function openDashboard(options: Partial<GatewayOptions> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bioterm dashboard '));
  const store = join(folder, 'store.db');
  const gateway = await startGateway({ port: 0, threads: 1, store, ...options });
  const page = await newPage();
  page.setDefaultTimeout(PATIENCE);

  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(gateway.url)) faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    await gateway.close();
    rmSync(folder, { recursive: true, force: true });
    expect(faults).toEqual([]);
  });

  await page.goto(gateway.url);
  return { page, store, url: gateway.url };
}

/** The same, on the terms of the bundled example. */
export async function openExample(options: Partial<GatewayOptions> = {}) {
  const opened = await openDashboard(options);
  const example = readFileSync(new URL('../../../examples/asthma.jsonl', import.meta.url), 'utf8');
  await choose(opened.page, /exports/, { 'asthma.jsonl': example });
  await seeTerms(opened.page);
  await listed(opened.page);
  return opened;
}

/** A first import's report moves to the corpus's page, and a click during that move would be lost. */
export async function seeTerms(page: Page) {
  await page.getByRole('button', { name: 'Remove corpus…' }).waitFor();
  await page.getByRole('link', { name: 'See the terms' }).click();
}

export function choose(page: Page, label: RegExp, files: Record<string, string>) {
  const given = Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
  return page.getByLabel(label).setInputFiles(given);
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE });

/** What a part of the page says, with its spacing evened. */
export const textOf = (part: Locator) => eventually(async () => (await part.innerText()).replace(/\s+/g, ' '));

/** The terms in the table, once it is up to date. */
export async function listed(page: Page) {
  const list = page.getByRole('region', { name: 'Ranked terms' });
  await list.locator('[aria-busy=false]').waitFor();
  return list.locator('tbody a').allInnerTexts();
}

/** Searches by keyboard, and moves down to the term's row. */
export async function select(page: Page, term: string) {
  await page.getByPlaceholder('Any form of a term').fill(term);
  await page.keyboard.press('Enter');
  const terms = await listed(page);
  expect(terms, await page.locator('.master').innerText()).toContain(term);
  for (let row = 0; row < terms.indexOf(term); row++) await page.keyboard.press('j');
  const pane = page.getByRole('complementary', { name: 'Term' });
  await pane.getByRole('heading', { name: term, exact: true }).waitFor();
  return pane;
}

export async function download(page: Page, format: string) {
  await page.getByRole('button', { name: 'Export…' }).click();
  await page.getByLabel('Format').selectOption(format);
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}
