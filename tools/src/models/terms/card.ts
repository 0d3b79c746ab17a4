import { readFile, writeFile } from 'node:fs/promises';
import { MODEL_FOLDER } from '@bioterm/terms/training';
import { format } from 'prettier';
import { averagePrecision, evaluate, TRIALS } from '../../accuracy/terms.js';
import { readLabels } from './labels.js';

const CARD = new URL('README.md', MODEL_FOLDER);

/** Measures the models, and rewrites the two tables of figures on their card. */
export async function writeCard(data: string): Promise<void> {
  const scores = [];
  for (const trial of TRIALS) {
    const [set, use, cut] = trial;
    const [learned, baseline] = [await evaluate(data, trial), await evaluate(data, trial, 'c-value')];
    const figures = [learned, baseline].flatMap(({ lists: [list] }) => [list.precisionAt[cut], list.f1]);
    scores.push([set, use, cut, ...[learned.candidateRecall, ...figures].map((share) => share.toFixed(3))]);
  }
  const labelled = [];
  for (const language of ['en', 'fr']) {
    const labels = readLabels(language);
    const terms = labels.filter(({ isTerm }) => isTerm);
    labelled.push([language, labels.length, terms.length, (await averagePrecision(data, language)).toFixed(3)]);
  }
  const card = fill(fill(await readFile(CARD, 'utf8'), 'Gold set', scores), 'Language', labelled);
  await writeFile(CARD, await format(card, { parser: 'markdown' }));
}

/** Replaces the rows of the table whose first column has this name. */
function fill(card: string, column: string, rows: (string | number)[][]): string {
  const body = rows.map((row) => `| ${row.join(' | ')} |\n`).join('');
  return card.replace(new RegExp(`(^\\| ${column} .*\\n.*\\n)(?:\\|.*\\n)*`, 'm'), (_, head: string) => head + body);
}
