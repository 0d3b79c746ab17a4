import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { download, eventually, it, listed, openExample, select, textOf } from './browser.js';

it('answers what rose in the findings with one click, and keeps the view in the address', async () => {
  const { page } = await openExample();
  const all = await listed(page);
  await page.getByRole('link', { name: 'Rose in findings in 2024' }).click();
  const rose = await listed(page);
  expect(rose).toContain('clinical remission');
  expect(rose).not.toContain('flour dust');

  await page.reload();
  expect(await listed(page)).toEqual(rose);
  expect(await page.getByLabel('Against').inputValue()).toBe('earlier');
  await page.goBack();
  await eventually(() => listed(page)).toEqual(all);

  // Counted in examples/asthma.jsonl.
  const pane = await select(page, 'mucus plugs');
  expect(await pane.getByLabel('Trend').getAttribute('aria-description')).toBe(
    '2023: 1 of 5 documents (20%); 2024: 3 of 5 documents (60%)',
  );
  const [, ...rows] = (await download(page, 'CSV')).text.trim().split(/\r?\n/);
  expect(rows).toHaveLength((await listed(page)).length);
});

it('ranks by the chosen measure and merge, a page at a time', async () => {
  const { page } = await openExample();
  await page.getByLabel('Measure', { exact: true }).selectOption('frequency');
  const first = await listed(page);
  const mentions = (await page.locator('tbody td:nth-child(5)').allInnerTexts()).map(Number);
  expect(mentions).toEqual(mentions.toSorted((a, b) => b - a));
  expect(await page.getByLabel('Merge', { exact: true }).isDisabled()).toBe(true);

  await page.getByRole('link', { name: first.at(-1), exact: true }).click();
  await page.keyboard.press('j');
  await textOf(page.locator('tbody td').first()).toBe('101');
  await page.getByRole('link', { name: 'Previous' }).click();
  expect(await listed(page)).toEqual(first);

  await page.getByLabel('Measure', { exact: true }).selectOption('tfidf');
  await page.getByLabel('Merge', { exact: true }).selectOption('sum');
  await page.getByLabel('Combine with').selectOption('c-value');
  await page.getByLabel('Multi-word').check();
  expect((await listed(page)).filter((term) => /^[a-z]+$/.test(term))).toEqual([]);
  expect(await page.getByRole('columnheader', { name: 'Score' }).getAttribute('title')).toBe(
    'harmonic(tfidf:sum,c-value)',
  );
});

it("offers a plugin's weighting and merge, with the combiners that fit", async () => {
  const plugins = [fileURLToPath(new URL('../../../examples/plugins/spread.mjs', import.meta.url))];
  const { page } = await openExample({ plugins });
  async function measureAfter(label, option) {
    await page.getByLabel(label, { exact: true }).selectOption(option);
    await listed(page);
    return page.getByRole('columnheader', { name: 'Score' }).getAttribute('title');
  }
  expect(await measureAfter('Measure', 'log-count')).toBe('log-count:max');
  expect(await measureAfter('Merge', 'median')).toBe('log-count:median');
  expect(await measureAfter('Combiner', 'nested')).toBe('nested(log-count:median)');
  expect(await measureAfter('Combine with', 'frequency')).toBe('harmonic(log-count:median,frequency)');
  expect(await measureAfter('Combiner', 'vote')).toBe('vote(log-count:median,frequency)');
  expect(await measureAfter('Combine with', 'Nothing')).toBe('log-count:median');
});

it('finds a document, names its sections, and leads from its terms to their sentences and back', async () => {
  const { page } = await openExample();
  await page.getByRole('link', { name: 'Documents' }).click();
  await page.getByRole('searchbox').fill('FeNO biomark*');
  await textOf(page.getByRole('region', { name: 'Documents' })).toMatch(/invented-3 · 2022 1 document /);
  const reader = page.getByRole('complementary', { name: 'Abstract' });
  await textOf(reader).toMatch(/Results by heading RESULTS: High blood .* were known\. Conclusions by heading CONC/);

  const link = reader.locator('.passage a').first();
  const term = await link.getAttribute('title');
  await link.click();
  const pane = page.getByRole('complementary', { name: 'Term' });
  await eventually(async () => (await pane.locator('h2').innerText()).toLowerCase()).toContain(
    term!.toLowerCase().replace(/s$/, ''),
  );

  await select(page, 'flour dust');
  await pane.getByRole('listitem').filter({ hasText: 'declined' }).getByRole('link').click();
  await textOf(reader.locator('mark')).toBe('Lung function declined fastest in those most exposed to flour dust.');
  await textOf(reader.locator('mark [data-open=true]')).toBe('flour dust');
});

it('plots findings against background, for the mouse and the keyboard', async () => {
  const { page } = await openExample();
  await page.getByRole('link', { name: 'Findings and background' }).click();
  const heading = page.getByRole('complementary').locator('h2');
  const label = page.locator('.scatter a text').last();
  const term = await label.textContent();
  await label.click();
  await textOf(heading).toBe(term);
  await page.keyboard.press('a');
  await page.getByRole('button', { name: `Accept ${term}`, pressed: true }).waitFor();
  await page.keyboard.type('jkk');
  await textOf(heading).not.toBe(term);
  await page.keyboard.press('u');
  await page.getByRole('button', { name: `Accept ${term}`, pressed: false }).waitFor();
});

it('runs a query in GraphiQL with no outside request', async () => {
  const { page } = await openExample();
  await page.getByRole('link', { name: 'GraphQL' }).click();
  await page.getByRole('button', { name: /Execute query/ }).click();
  await textOf(page.locator('.result-window')).toMatch(/"name": "asthma", "documentCount": 20/);
});
