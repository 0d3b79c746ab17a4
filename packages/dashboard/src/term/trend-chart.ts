import * as Plot from '@observablehq/plot';
import type { Size } from '../parts/chart.js';
import { counted, number, percent } from '../view/wording.js';
import type { YearShare } from './trend.js';

const shareOf = ({ holding, documents }: YearShare): number => holding / documents;

const describe = (each: YearShare): string =>
  `${each.year}: ${number(each.holding)} of ${counted(each.documents, 'document')} (${percent(shareOf(each))})`;

export function draw(shares: YearShare[], { width, height }: Size): Element {
  const highest = (some: YearShare[]): number => Math.max(0, ...some.map(shareOf));
  // One paper in a year of two must not flatten the rest: such a bar is cut off at the top.
  const top = highest(shares.filter(({ isSparse }) => !isSparse)) || highest(shares);
  const [first, last] = [shares[0].year, shares[shares.length - 1].year];
  const few = last - first < 6;
  return Plot.plot({
    ...{ width, height, marginTop: 8, marginRight: 12, marginBottom: 18, marginLeft: 36 },
    ariaLabel: 'Trend',
    ariaDescription: shares
      .filter(({ holding }) => holding)
      .map(describe)
      .join('; '),
    x: {
      domain: [first - 0.6, last + 0.6],
      ticks: few ? shares.map(({ year }) => year) : 4,
      ...{ tickFormat: 'd', tickSize: 0, tickPadding: 6, label: null },
    },
    y: { domain: [0, top], nice: 3, clamp: true, ticks: 3, tickFormat: percent, tickSize: 0, grid: true, label: null },
    marks: [
      Plot.rectY(shares, {
        x1: ({ year }: YearShare) => year - 0.38,
        x2: ({ year }: YearShare) => year + 0.38,
        y: shareOf,
        fill: ({ isChosen }: YearShare) => (isChosen ? 'var(--accent)' : 'var(--faint)'),
        fillOpacity: ({ isSparse }: YearShare) => (isSparse ? 0.25 : 1),
      }),
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      Plot.tip(shares, Plot.pointerX({ x: 'year', y: shareOf, title: describe })),
    ],
  });
}
