import type { Span } from '../parts/pieces.js';

export interface Passage<Sentence> extends Span {
  sentences: Sentence[];
}

/**
 * The runs of sentences in one section. Together they cover the text: what lies between two runs, such as a heading,
 * opens the second. A text without sentences is one passage.
 */
export function passages<Sentence extends Span & { section: unknown }>(
  length: number,
  sentences: readonly Sentence[],
): Passage<Sentence>[] {
  let run: Passage<Sentence> = { start: 0, end: length, sentences: [] };
  const runs = [run];
  for (const sentence of sentences) {
    const last = run.sentences.at(-1);
    if (last && last.section !== sentence.section) {
      run.end = last.end;
      runs.push((run = { start: last.end, end: length, sentences: [] }));
    }
    run.sentences.push(sentence);
  }
  return runs;
}
