import { BiotermError, type Document, type Registry } from '@bioterm/core';
import { analyseFor, type ModelledText, type ModelOptions } from '../labelling/analyse-for.js';
import { labelSegment } from '../labelling/label-segment.js';
import { readAnswers } from '../labels/read-answers.js';
import { Tally, type SectionScores } from './tally.js';

/** Scores a model, with headings hidden from it, against the documents' labels or headings. Trailers are left out. */
export async function evaluateModel(
  batches: Iterable<readonly Document[]> | AsyncIterable<readonly Document[]>,
  registry: Registry,
  options: ModelOptions & { onLeftOut?: (document: Document, language: string) => void } = {},
): Promise<SectionScores> {
  const tally = new Tally();
  for await (const documents of batches) {
    const { parts, leftOut } = await analyseFor(documents, registry, options);
    for (const { document, language } of leftOut) options.onLeftOut?.(documents[document], language);
    for (const part of parts) count(tally, part, documents, registry);
  }
  const scores = tally.scores();
  if (scores.sentences > 0) return scores;
  const fix =
    'Give abstracts with headings, or JSON Lines with a label for each sentence, in the language of the model.';
  throw new BiotermError('INPUT', `There are no answers to score against. ${fix}`);
}

function count(
  tally: Tally,
  { segment, model }: ModelledText['parts'][number],
  documents: readonly Document[],
  registry: Registry,
): void {
  const { sets, inTrailer } = readAnswers(segment, documents);
  const labels = labelSegment(model, segment, documents, registry, { ignoreHeadings: true, hidden: inTrailer });
  sets.forEach((answer, sentence) => {
    if (segment.inTitle[sentence] || inTrailer[sentence]) return;
    const [section, probability] = [labels.sections?.[sentence], labels.probabilities[sentence]];
    tally.add(answer, { section, probability, isFinding: labels.findings[sentence] === 1 });
  });
}
