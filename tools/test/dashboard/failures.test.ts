import { expect } from 'vitest';
import { choose, eventually, it, listed, openDashboard, openExample, seeTerms, select, textOf } from './browser.js';

const ABSTRACT = '{"text": "Mucus plugs were found in most of the patients."}\n';

it('asks for the token, and keeps it out of the address and of lasting storage', async () => {
  const { page } = await openDashboard({ token: 'open sesame' });
  const enter = async (token) => {
    await page.getByLabel('Token').fill(token);
    await page.keyboard.press('Enter');
  };
  await enter('wrong');
  await textOf(page.getByRole('alert')).toBe('That token was refused.');
  await enter('open sesame');
  await choose(page, /exports/, { 'one.jsonl': ABSTRACT });
  await seeTerms(page);
  await page.reload();
  expect(await listed(page)).toContain('patients');
  expect(page.url() + JSON.stringify(await page.context().storageState())).not.toContain('sesame');
});

it('explains a useless file, keeps dropped files of one name apart, and asks before removing', async () => {
  const { page, url } = await openDashboard();
  await choose(page, /exports/, { 'paper.pdf': '%PDF-1.7\n\0\0' });
  await textOf(page.getByRole('region', { name: 'Import' })).toMatch(/^Nothing was imported.*paper\.pdf.*is a PDF/);

  for (const name of ['search', 'search 2']) {
    await page.goto(url);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'search.jsonl'));
      return transfer;
    }, ABSTRACT);
    await page.getByText('Drop exports here').dispatchEvent('drop', { dataTransfer });
    await page.getByRole('heading', { name, exact: true }).waitFor();
  }

  await choose(page, /vocabulary/, { 'empty.obo': '' });
  await textOf(page.getByRole('alert')).toContain('empty.obo');

  await page.getByRole('button', { name: 'Remove corpus…' }).click();
  await page.keyboard.press('Enter'); // Cancel has the focus.
  await page.reload();
  await page.getByRole('button', { name: 'Remove corpus…' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await textOf(page.getByRole('list', { name: 'Corpora' })).toMatch(/search 1 document$/);
  await page.goto(`${url}?corpus=search+2`);
  await page.getByText('There is no corpus named “search 2”').waitFor();
});

it('offers a way out of an empty list and of a bad address', async () => {
  const { page, url } = await openExample();
  const all = await listed(page);
  for (const [choices, words] of [
    ['search=zebra', 'No term fits'],
    ['measure=okapy', 'okapi'],
    ['from=2024&to=2021', 'run backwards'],
    ['after=nonsense', 'could not be shown'],
  ]) {
    await page.goto(`${url}?corpus=asthma&${choices}`);
    await textOf(page.getByRole('region', { name: 'Ranked terms' })).toContain(words);
    await page.getByRole('link', { name: 'Show all terms' }).click();
    expect(await listed(page)).toEqual(all);
  }
});

it('ignores an answer that a later question has overtaken', async () => {
  const { page } = await openExample();
  // The answer is held inside the page, so that it still arrives after its request was aborted.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = async (url, request) => {
      if (JSON.parse(request.body).variables.search !== 'obesity') return send(url, request);
      const answer = await (await send(url, { ...request, signal: null })).json();
      await new Promise((release) => (window.release = release));
      return Response.json(answer);
    };
  });
  await page.getByRole('searchbox').fill('obesity');
  await eventually(() => page.evaluate(() => 'release' in window)).toBe(true);
  await select(page, 'flour dust');
  const terms = await listed(page);
  await page.evaluate(() => window.release());
  // A trip to the server and back outlasts the handling of an answer that is already here.
  await page.getByRole('link', { name: terms.at(-1), exact: true }).click();
  await textOf(page.getByRole('complementary').locator('h2')).toBe(terms.at(-1));
  expect(await listed(page)).toEqual(terms);
});

it('takes a decision off the screen when it was not saved, and recovers', async () => {
  const { page } = await openExample();
  const pane = await select(page, 'flour dust');
  await pane.getByLabel('Trend').waitFor(); // The chart's code is fetched on demand, and would fail offline too.
  await page.context().setOffline(true);
  await pane.getByRole('button', { name: 'Accept flour dust' }).click();
  await textOf(page.getByRole('alert')).toMatch(/No decision was saved on “flour dust”\. The server does not answer/);
  expect(await page.getByRole('button', { pressed: true }).count()).toBe(0);

  await page.getByRole('link', { name: 'All terms' }).click();
  await page.getByText('This could not be shown').waitFor();
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await eventually(() => listed(page)).toContain('lung function');
});
