import { deserialize, serialize } from 'node:v8';
import { candidatesOf, countsByYear, countTerms, stagesFor, TermIndex, TermRanking } from '@bioterm/terms';
import { analyseText } from '@bioterm/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';

async function analyse(documents) {
  const { segments } = await analyseText(documents, { language: 'en', stages: stagesFor({}) });
  return Promise.all(segments.map((segment) => candidatesOf(segment, documents)));
}

async function countsOf(...batches) {
  const index = new TermIndex();
  for (const batch of batches) index.add(await analyse(batch));
  return (await countTerms(index))[0];
}

const byFrequency = (counts, options) =>
  new TermRanking(
    counts,
    Float64Array.from({ length: counts.termCount }, (_, term) => counts.frequencyOf(term)),
    options,
  );

const DOCUMENTS = [
  { id: 'a', year: 2020, text: 'Renal failure (RF) is rare.\u00a0RF\tkills.' },
  { id: 'b', year: 2021, text: 'Acute renal failure follows sepsis.' },
  { id: 'c', year: 2020, text: 'We saw Guillain-Barré syndrome in renal failure.' },
];

it('counts alike from one batch, from several, and from stored ones', async () => {
  const stored = new TermIndex();
  for (const document of DOCUMENTS.toReversed()) stored.add(deserialize(serialize(await analyse([document]))));
  const lists = [await countsOf(DOCUMENTS), (await countTerms(stored))[0]].map((counts) => [
    ...byFrequency(counts, { examples: 3 }).top(),
  ]);
  expect(lists[0][0]).toMatchObject({ term: 'renal failure', frequency: 5, documentFrequency: 3 });
  expect(lists[1]).toEqual(lists[0]);
});

it('forgets dropped documents, and leaves earlier counts as they were', async () => {
  const index = new TermIndex();
  const dropped = new Set<number>();
  index.add(await analyse(DOCUMENTS), dropped);
  const [before] = await countTerms(index);
  dropped.add(0);
  index.add(await analyse([{ id: 'd', text: 'Gout hurts.' }]));
  const [after] = await countTerms(index);
  expect(byFrequency(before).find('renal failure')?.frequency).toBe(5);
  expect(before.find('gout')).toBeUndefined();
  expect([...byFrequency(after).top()]).toEqual([
    ...byFrequency(await countsOf(DOCUMENTS.slice(1), [{ id: 'd', text: 'Gout hurts.' }])).top(),
  ]);
});

it('finds a term by id, by form, and by part of a form', async () => {
  const counts = await countsOf(DOCUMENTS);
  const term = counts.find('Renal-failures')!;
  expect(counts.find(counts.idOf(term))).toBe(term);
  expect(countsByYear(counts.mentionsOf(term))).toEqual([
    { year: 2020, frequency: 4, documentFrequency: 2 },
    { year: 2021, frequency: 1, documentFrequency: 1 },
  ]);
  const search = (text) => [...byFrequency(counts, { search: text }).top()].map(({ term }) => term);
  expect(search('rf')).toContain('renal failure');
  expect(search('TE RENAL F')).toEqual(['acute renal failure']);
  expect(search('barre syn')).toContain('Guillain-Barré syndrome');
});

it('pages as a full sort would, however the pages are asked for', async () => {
  const text = Array.from({ length: 1500 }, (_, at) => `We saw GENE${at % 1100}.`).join(' ');
  const counts = await countsOf([{ id: '1', text }]);
  const terms = Array.from({ length: counts.termCount }, (_, term) => term);
  const texts = terms.map((term) => counts.formsOf(term).term);
  const property = fc.property(fc.integer({ min: 1, max: 2000 }), fc.nat(1200), (levels, from) => {
    const scores = Float64Array.from(terms, (term) => (term * 7919) % levels);
    const sorted = terms.toSorted(
      (a, b) =>
        scores[b] - scores[a] || counts.frequencyOf(b) - counts.frequencyOf(a) || (texts[a] < texts[b] ? -1 : 1),
    );
    const ranking = new TermRanking(counts, scores);
    expect(ranking.rankOf(sorted[from % terms.length])).toBe((from % terms.length) + 1);
    expect([...ranking.slice(from, from + 20)]).toEqual(sorted.slice(from, from + 20));
    expect([...ranking.slice(0, Infinity)]).toEqual(sorted);
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
});
