import { expect, it } from 'vitest';
import { pointsOf } from '../src/plot/points.js';

const term = (id, counts) => ({
  id,
  term: id,
  countsBySection: Object.entries(counts).map(([section, frequency]) => ({ section, frequency })),
});

const nodes = [
  term('even', { RESULTS: 8, BACKGROUND: 2 }),
  term('introduced', { OBJECTIVE: 3, BACKGROUND: 1, TITLE: 9 }),
  term('reported', { RESULTS: 10, CONCLUSIONS: 6, METHODS: 9 }),
  term('neither', { METHODS: 9 }),
];

const plotted = (findings, background) =>
  pointsOf({ findings: { tokenCount: findings }, background: { tokenCount: background }, terms: { nodes } });

it('compares rates, so that the longer side gains nothing', () => {
  expect(
    plotted(20_000, 5000).map((point) => [point.id, point.findings.rate, point.background.rate, point.lean]),
  ).toEqual([
    ['reported', 8, 0, expect.closeTo(2)], // (16 - 12.8) / √(16 · 0.8 · 0.2)
    ['even', 4, 4, expect.closeTo(0)],
    ['introduced', 0, 8, expect.closeTo(-4)],
  ]);
});

it('plots nothing where a side has no text', () => expect(plotted(20_000, 0)).toEqual([]));
