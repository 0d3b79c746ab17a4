import type { Agreement, EntityScores, TaggerScores } from '@bioterm/engine';
import { table } from '../table.js';
import { printable, type Screen } from '../terminal.js';

export async function* showTaggerScores(scores: TaggerScores, screen: Screen): AsyncGenerator<string> {
  const { words, sentences, tokens, tags, strictTags, lemmas } = scores;
  const rows: [string, number | null][] = [
    ['Sentence boundaries, F', sentences.support > 0 ? sentences.f : null],
    ['Tokens, F', tokens.f],
    ['Tags, accuracy', tags],
    ['Tags, strict F', strictTags],
    ['Lemmas, accuracy', lemmas],
  ];
  yield await table(
    [`${words} words`, '%'],
    rows.map(([name, value]) => [name, value?.toFixed(2) ?? '-']),
    screen,
  );
}

export async function* showEntityScores(scores: EntityScores, screen: Screen): AsyncGenerator<string> {
  const row = (name: string, { precision, recall, f, support }: Agreement): (string | number)[] => [
    printable(name),
    ...[precision, recall, f].map((value) => value.toFixed(1)),
    support,
  ];
  const types = Object.entries(scores.types).map(([type, agreement]) => row(type, agreement));
  yield await table(['Type', 'Precision', 'Recall', 'F', 'Mentions'], [...types, row('All', scores)], screen);
  if (scores.unscored.length > 0)
    yield `Not scored, as the model lacks them: ${printable(scores.unscored.join(', '))}\n`;
}
