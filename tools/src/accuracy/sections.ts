import { sectionsOfHeading } from '@bioterm/text';
import { readRows } from '../data.js';
import { nameOf, score, type Trial } from '../models/sections/scores.js';
import type { Score } from './score.js';

/** The scores on the models' cards, rounded against the model. */
const RECORDED: (Trial & { result: number; fiveWay?: number; calibration?: number })[] = [
  { model: 'default', set: 'structured-test', result: 97.0, fiveWay: 89.5 },
  { model: 'default', set: 'structured-test', withoutTitles: true, result: 97.0, fiveWay: 89.4 },
  { model: 'default', set: 'rct20k-test-part', result: 97.1, fiveWay: 90.6 },
  { model: 'default', set: 'biorc800-test', result: 95.4, fiveWay: 86.9, calibration: 0.033 },
  { model: 'default', set: 'coda19-test-expert-bio', result: 84.2 },
  { model: 'default', set: 'french-test', result: 98.3, fiveWay: 89.8 },
  { model: 'paper', set: 'structured-test', result: 90.8 },
];

export async function check(data: string): Promise<Score[]> {
  const scores = headingScores(data);
  for (const { result, fiveWay, calibration, ...trial } of RECORDED) {
    const { result: found, weightedF1 = 0, calibrationError = 1 } = await score(data, trial);
    const name = `${trial.model} on ${nameOf(trial)}`;
    scores.push({ name: `${name}: result F`, value: 100 * found.f1, floor: result });
    if (fiveWay) scores.push({ name: `${name}: five-way F`, value: 100 * weightedF1, floor: fiveWay });
    if (calibration) scores.push({ name: `${name}: calibration error`, value: calibrationError, ceiling: calibration });
  }
  return scores;
}

/** NLM gives each heading one category, and has none for OTHER: it files funding and registration under BACKGROUND. */
function headingScores(data: string): Score[] {
  const [, ...rows] = readRows(data, 'sections/nlm-heading-categories.tsv');
  const headings = rows.map(([heading, category]) => {
    const named = sectionsOfHeading(heading).map((section) => (section === 'OTHER' ? 'BACKGROUND' : section));
    return { decides: named.length === 1, agrees: named.some((section) => section === category) };
  });
  const agreeing = (some: typeof headings): number => (100 * some.filter(({ agrees }) => agrees).length) / some.length;
  return [
    { name: "NLM's headings whose category the rules name, %", value: agreeing(headings), floor: 95 },
    {
      name: 'the same where the rules name one section, %',
      value: agreeing(headings.filter(({ decides }) => decides)),
      floor: 98,
    },
  ];
}
