import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recentYear } from '../src/terms/recent-year.js';
import { listOf } from '../src/view/ranking.js';
import { pageOf, readView, writeView } from '../src/view/view.js';

it('reads back any view from its address', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(fc.record({ corpus: text, search: text, find: text, term: text }, { requiredKeys: [] }), (view) => {
      expect(readView(new URL(writeView(view), 'http://localhost').search)).toEqual(view);
    }),
    { seed: 1 },
  );
});

it.each([
  ['?from=2024&against=earlier', { measure: { name: 'keyness' }, against: { toYear: 2023 } }],
  ['?against=earlier', { measure: { name: 'termhood' }, against: undefined }],
  [
    '?sections=findings&against=sections',
    { against: { sections: ['TITLE', 'BACKGROUND', 'OBJECTIVE', 'METHODS', 'OTHER'] } },
  ],
  [
    '?from=soon&sections=constructor&only=some',
    { scope: { fromYear: undefined, sections: undefined }, only: undefined },
  ],
])('asks the right question for %s', (address, expected) => expect(listOf(readView(address))).toMatchObject(expected));

it('opens the terms for an unknown page', () => expect(pageOf({ page: 'constructor' })).toBe('terms'));

it.each([
  [{ 2022: 50, 2023: 50, 2024: 50 }, 2024],
  [{ 2022: 50, 2023: 50, 2024: 2 }, 2023],
  [{ 2023: 100, 2024: 2 }, 2024],
  [{ 2024: 50 }, undefined],
  [{}, undefined],
])('finds the recent years of %j to begin in %s', (counts, expected) => {
  expect(recentYear(Object.entries(counts).map(([year, documents]) => ({ year: +year, documents })))).toBe(expected);
});
