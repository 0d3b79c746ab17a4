import { analyseText, annotateSegment } from '@bioterm/text';

/** Analyses one text or document, and gives its parts as strings. */
export async function analyse(input, options = {}) {
  const document = typeof input === 'string' ? { id: '1', text: input } : { id: '1', ...input };
  const { segments } = await analyseText([document], { stages: ['lemmas', 'abbreviations'], ...options });
  const [[, annotated]] = annotateSegment(segments[0], [document]);
  const slice = ({ start, end }) => document.text.slice(start, end);
  const tokens = annotated.sentences.flatMap((sentence) => sentence.tokens);
  return {
    annotated,
    segment: segments[0],
    sentences: annotated.sentences.map(slice),
    tokens: tokens.map(slice),
    tags: tokens.map(({ tag }) => tag).join(' '),
    lemmas: tokens.map(({ lemma }) => lemma).join(' '),
    entities: annotated.entities.map((entity) => `${slice(entity)}/${entity.type}`),
    abbreviations: annotated.abbreviations.map(({ short, long }) => `${short} = ${long}`),
  };
}
