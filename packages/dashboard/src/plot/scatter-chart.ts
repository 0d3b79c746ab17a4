import * as Plot from '@observablehq/plot';
import type { Size } from '../parts/chart.js';
import { counted, number } from '../view/wording.js';
import { placeLabels } from './place-labels.js';
import type { Point } from './points.js';

const MARGINS = { marginTop: 34, marginRight: 20, marginBottom: 42, marginLeft: 44 };

/** A lean within this many standard deviations could well be chance. */
const CLEAR_LEAN = 2;

const TICKS = [0, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

function widthOf(label: string): number {
  const ruler = new OffscreenCanvas(0, 0).getContext('2d');
  return ruler ? Object.assign(ruler, { font: '11px Inter, system-ui, sans-serif' }).measureText(label).width : 0;
}

const colourOf = ({ lean }: Point): string =>
  Math.abs(lean) < CLEAR_LEAN ? 'var(--faint)' : lean > 0 ? 'var(--results)' : 'var(--background)';

const countsOf = ({ findings, background }: Point): string =>
  `${counted(findings.mentions, 'mention')} in findings, ${number(background.mentions)} in background`;

/** Terms with the same counts share a dot. */
function describeDot(point: Point, all: Point[]): string {
  const others = all.filter((other) => other !== point && countsOf(other) === countsOf(point)).map(({ term }) => term);
  const shared = others.length > 0 ? `\nAlso ${others.slice(0, 6).join(', ')}${others.length > 6 ? '…' : ''}` : '';
  return `${point.term}\n${countsOf(point)}${shared}`;
}

export function draw(
  { points, selected }: { points: (Point & { href: string })[]; selected?: string },
  { width, height }: Size,
): Element {
  const rates = points.flatMap(({ findings, background }) => [findings.rate, background.rate]);
  const [least, top] = [Math.min(...rates.filter(Boolean)), 1.25 * Math.max(...rates)];
  // Logarithmic above the least rate and linear below it, so that a term absent from one side has a place.
  const constant = Math.max(least, top / 200);
  const scale = { type: 'symlog', constant, domain: [-constant / 6, top] } satisfies Plot.ScaleOptions;
  const ticks = TICKS.filter((tick) => tick === 0 || (tick >= constant / 2 && tick <= top));
  const axis = { ...scale, ticks, tickFormat: number, tickSize: 0, grid: true };
  const xRange: [number, number] = [MARGINS.marginLeft, width - MARGINS.marginRight];
  const toX = Plot.scale({ x: { ...scale, range: xRange } });
  const toY = Plot.scale({ y: { ...scale, range: [height - MARGINS.marginBottom, MARGINS.marginTop] } });

  const weight = ({ id, lean }: Point): number => (id === selected ? Infinity : Math.abs(lean));
  const byWeight = points.toSorted((a, b) => weight(b) - weight(a));
  const anchors = placeLabels(
    byWeight.map(({ term, findings, background }) => ({
      ...{ x: toX.apply(background.rate), y: toY.apply(findings.rate) },
      width: widthOf(term),
    })),
    xRange,
  );

  const describe = (point: Point): string => describeDot(point, points);
  const place = { x: ({ background }: Point) => background.rate, y: ({ findings }: Point) => findings.rate };
  const chart = Plot.plot({
    ...{ width, height, ...MARGINS },
    ariaLabel: 'Terms by their rate in findings and in background',
    x: { ...axis, labelOffset: 34, label: 'Mentions per 10,000 words of background and objective' },
    y: { ...axis, labelOffset: 32, label: 'Mentions per 10,000 words of results and conclusions' },
    marks: [
      Plot.line([0, top], { x: Plot.identity, y: Plot.identity, strokeWidth: 1, strokeDasharray: '4 4' }),
      // The tip names the first term of a shared dot, so that one is drawn on top.
      Plot.dot(points.toReversed(), { ...place, r: 4, fill: colourOf, href: 'href', ariaLabel: describe }),
      Plot.dot(
        points.filter(({ id }) => id === selected),
        { ...place, r: 6, stroke: 'var(--ink)', strokeWidth: 2 },
      ),
      (['start', 'end'] as const).map((textAnchor) =>
        Plot.text(
          byWeight.filter((_, at) => anchors[at] === textAnchor),
          {
            ...{ ...place, textAnchor, text: 'term', href: 'href', dx: textAnchor === 'start' ? 8 : -8 },
            ...{ fill: 'var(--ink)', stroke: 'var(--surface)', strokeWidth: 3, ariaHidden: 'true' },
          },
        ),
      ),
      Plot.tip(
        points,
        Plot.pointer({
          ...place,
          title: describe,
          maxRadius: 12,
          lineWidth: 30,
          lineHeight: 1.25,
          pointerEvents: 'none',
        }),
      ),
    ],
  });
  // Hundreds of links would bury the rest of the page for the Tab key; j and k walk them instead.
  for (const link of chart.querySelectorAll('a')) link.tabIndex = -1;
  return chart;
}
