import type { Ablation, SectionScores } from '@bioterm/engine';
import { table } from '../table.js';
import type { Screen } from '../terminal.js';

const percent = (share: number): string => (100 * share).toFixed(1);

const cells = ({ precision, recall, f1 }: Ablation['rows'][number]['paper']): string[] =>
  [precision, recall, f1].map(percent);

export async function* showScores(scores: SectionScores, screen: Screen): AsyncGenerator<string> {
  const { result, sections = {}, weightedF1, confusion, calibrationError = 0 } = scores;
  const classes = [['Result section', result] as const, ...Object.entries(sections)];
  const rows = classes
    .filter(([, { support }]) => support > 0)
    .map(([name, row]) => [name, ...cells(row), row.support]);
  yield await table(['', 'P', 'R', 'F', 'Sentences'], rows, screen);
  if (!confusion || weightedF1 === undefined) return;
  yield `\nWeighted F: ${percent(weightedF1)}. Calibration error: ${calibrationError.toFixed(3)}.\n\n`;
  const counts = Object.entries(confusion).map(([answer, row]) => [answer, ...Object.values(row)]);
  yield await table(['Answer \\ prediction', ...Object.keys(confusion)], counts, screen);
}

export async function* showAblation({ trainedOn, scoredOn, rows }: Ablation, screen: Screen): AsyncGenerator<string> {
  yield `Trained on ${trainedOn} abstracts and scored on ${scoredOn}. Lin et al.'s figures are for their own corpus.\n\n`;
  yield await table(
    ['Features', 'P', 'R', 'F', 'Paper P', 'Paper R', 'Paper F'],
    rows.map((row) => [row.features.join(' + '), ...cells(row), ...cells(row.paper)]),
    screen,
  );
}
