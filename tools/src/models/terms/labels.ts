import { readFileSync } from 'node:fs';

export interface Label {
  term: string;
  isTerm: boolean;
  /** The topic that it was drawn from, and whether at random or from the top of a ranker's list. */
  topic: string;
  draw: 'random' | 'ranked';
}

/** The model-labelled candidates of a language. */
export function readLabels(language: string): Label[] {
  const file = readFileSync(new URL(`../../../data/termhood/${language}.tsv`, import.meta.url), 'utf8');
  const rows = file
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  return rows.map(([term, label, topic, draw]) => ({
    term,
    isTerm: label === '1',
    topic,
    draw: draw as Label['draw'],
  }));
}
