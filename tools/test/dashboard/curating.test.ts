import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { COMMAND } from '../../dist/command.js';
import { choose, download, eventually, it, listed, openDashboard, select, textOf } from './browser.js';

const HOSTILE = 'Eosinophilic asthma and <script>window.ran = true</script> <img src=x onerror="window.ran = true">';

const jsonl = (...documents) => documents.map((document) => `${JSON.stringify(document)}\n`).join('');

const EXPORT = jsonl(
  {
    pmid: '101',
    year: 2023,
    title: HOSTILE,
    text: 'BACKGROUND: Asthma is common in the elderly. RESULTS: Eosinophilic asthma was found in half of the patients, and was linked to obesity.',
  },
  {
    pmid: '102',
    year: 2024,
    title: 'Nasal polyps in adults',
    text: 'We enrolled a control group of healthy adults. Nasal polyps were more frequent in patients with eosinophilic asthma.',
  },
  {
    pmid: '103',
    year: 2024,
    title: 'La bronchite chronique chez les boulangers',
    text: "La bronchite chronique est fréquente chez les boulangers. Nous avons observé que l'asthme sévère est plus rare que la bronchite chronique dans cette population.",
  },
);

const UPDATE = jsonl({
  pmid: '104',
  year: 2025,
  title: 'A second trial',
  text: 'Both control groups received usual care. Mucus plugs were seen in most patients with eosinophilic asthma.',
});

/** A release from which "eosinophilic asthma", "nasal polyps" and "asthme sévère" have been deleted. */
const ONTOLOGY = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
<urn:disease:1> a skos:Concept; skos:prefLabel "asthma"@en, "asthme"@fr .
<urn:disease:2> a skos:Concept; skos:prefLabel "obesity"@en, "obésité"@fr .
<urn:disease:3> a skos:Concept; skos:prefLabel "chronic bronchitis"@en, "bronchite chronique"@fr .
`;

it('takes a curator from an export and an ontology to the accepted terms', { timeout: 180_000 }, async () => {
  const { page, store } = await openDashboard();
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();

  // 1. Loads a mixed-language export and the current release.
  await page.getByLabel('Name').fill('airways');
  await choose(page, /exports/, { 'search.jsonl': `${EXPORT}{"broken\n`, 'again.jsonl': EXPORT });
  const report = page.getByRole('region', { name: 'Import' });
  await textOf(report).toMatch(/7 records in the files Read 3 Duplicates merged 3 Skipped 1 .* Added 3 /);
  await textOf(report).toMatch(/1 problem search\.jsonl · line 4/);
  await choose(page, /vocabulary/, { 'release.ttl': ONTOLOGY });
  await page.getByText('release.ttl has 6 labels').waitFor();

  // 2. Sees what the vocabulary lacks, with sentences, PMIDs and a likely parent.
  await follow('See the terms');
  await follow('Missing from the vocabulary');
  const missing = (await listed(page)).map((term) => term.toLowerCase());
  expect(missing).toEqual(expect.arrayContaining(['eosinophilic asthma', 'nasal polyps', 'asthme sévère']));
  for (const known of ['asthma', 'obesity', 'bronchite chronique']) expect(missing).not.toContain(known);

  const pane = await select(page, 'eosinophilic asthma');
  await textOf(pane).toContain('Likely parent asthma urn:disease:1');
  await textOf(pane).toMatch(/was linked to obesity\. Results PMID 101/);
  expect(new Set((await pane.locator('mark').allInnerTexts()).map((text) => text.toLowerCase()))).toEqual(
    new Set(['eosinophilic asthma']),
  );

  // Markup in a title is text: among the sentences, in the list of documents and in the reader.
  await textOf(pane).toContain(HOSTILE);
  await pane
    .getByRole('link', { name: /PMID 101/ })
    .first()
    .click();
  await textOf(page.getByRole('complementary').getByRole('heading')).toBe(HOSTILE);
  await textOf(page.getByRole('region', { name: 'Documents' })).toContain(HOSTILE);
  expect(await page.evaluate('[window.ran, document.querySelector("main script, main img")]')).toEqual([
    undefined,
    null,
  ]);
  await page.goBack();

  // 3. Accepts and rejects by keyboard, and takes a slip back.
  for (const [term, keys] of Object.entries({
    'eosinophilic asthma': 'a',
    'asthme sévère': 'a',
    'control group': 'r',
    'nasal polyps': 'ru',
  })) {
    await select(page, term);
    await page.keyboard.type(keys);
  }
  await page.getByText('Undecided: “nasal polyps”').waitFor();

  // The decisions survive new documents and a new visit.
  await follow('Sources');
  await choose(page, /exports/, { 'update.jsonl': UPDATE });
  await textOf(report).toMatch(/1 record in the files .* Added 1 /);
  await follow('See the terms');
  await follow('All terms');
  await listed(page);
  await page.reload();
  await page.getByLabel('Language').selectOption('English');
  const later = (await listed(page)).map((term) => term.toLowerCase());
  expect(later).toEqual(expect.arrayContaining(['mucus plugs', 'nasal polyps']));
  expect(later.filter((term) => /^control groups?$|sévère/.test(term))).toEqual([]);
  const rejected = ['terms', '--corpus', 'airways', '--store', store, '--only', 'rejected', '--format', 'json', '-q'];
  expect(JSON.parse(execFileSync(process.execPath, [COMMAND, ...rejected], { encoding: 'utf8' })).terms).toMatchObject([
    { term: expect.stringMatching(/^control groups?$/), frequency: 2 },
  ]);

  // 4. Exports the accepted terms, with language tags.
  await page.getByLabel('Language').selectOption('Both');
  await follow('Accepted');
  await eventually(() => listed(page)).toEqual(['eosinophilic asthma', 'asthme sévère']);
  const skos = await download(page, 'SKOS (Turtle)');
  expect(skos.name).toBe('airways-accepted-terms.ttl');
  expect(skos.text.match(/(?<=prefLabel )".*"@\w+/g)).toEqual(['"eosinophilic asthma"@en', '"asthme sévère"@fr']);
  const [, ...rows] = (await download(page, 'TSV')).text.trim().split(/\r?\n/);
  expect(rows.map((row) => row.split('\t'))).toEqual([
    expect.arrayContaining(['eosinophilic asthma', 'en']),
    expect.arrayContaining(['asthme sévère', 'fr']),
  ]);
});
