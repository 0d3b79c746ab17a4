import { TAGS, type Document, type Segment } from '@bioterm/core';
import { analyseText } from '../analyse-text.js';
import { corpusLanguage } from '../languages/corpus-language.js';
import { agreement, compareSets, percentage, type Agreement } from '../scores.js';
import { fold } from '../tokens/fold.js';
import type { TrainedModel } from '../trained-model.js';
import { alignGold, coversWhole, goldTokens, rightLabels } from './align-gold.js';
import { requireTags } from './train-tagger.js';

/** Percentages, from raw text: the treebank's sentences and tokens are not shown to the analysis. */
export interface TaggerScores {
  language: string;
  /** The treebank's tokens. */
  words: number;
  /** Accuracy, once the treebank's tokens are rejoined where bioterm keeps them whole. A token that it splits is wrong. */
  tags: number;
  /** The F of tokens that have the treebank's span and tag, as in the CoNLL 2018 shared task. */
  strictTags: number;
  /** Like `tags`, ignoring case. Null if the treebank has no lemmas. */
  lemmas: number | null;
  tokens: Agreement;
  /** Of the places within a document where a sentence ends. */
  sentences: Agreement;
}

/** Distinctions that English treebanks made from Penn tags lack. */
const MERGED: Record<string, string> = { PROPN: 'NOUN', AUX: 'VERB', SCONJ: 'ADP' };

export async function evaluateTagger(
  corpus: readonly Document[],
  options: { language?: string; tagger?: TrainedModel; mergeTags?: boolean } = {},
): Promise<TaggerScores> {
  const { tagger, mergeTags } = options;
  const documents = requireTags(corpus);
  const { code: language } = await corpusLanguage(documents, options.language ?? tagger?.language);
  const raw = documents.map(({ id, text }) => ({ id, text }));
  const { segments } = await analyseText(raw, { language, tagger, stages: ['lemmas'] });
  const segment = segments[0] as Required<Segment>;
  const comparable = (label: string): string => {
    const [tag] = label.split(':');
    return (mergeTags && MERGED[tag]) || tag;
  };

  const gold = documents.flatMap(goldTokens);
  const count = { units: gold.length, spans: 0, strict: 0, tags: 0, lemmas: 0 };
  alignGold(segment, documents).forEach((overlap, token) => {
    if (!coversWhole(overlap, segment, token)) return;
    const right = rightLabels(overlap).map(comparable).includes(comparable(TAGS[segment.tags[token]]));
    const lemma = overlap.map((word) => word.lemma ?? '').join('');
    count.units -= overlap.length - 1;
    count.tags += Number(right);
    count.lemmas += Number(fold(lemma) === fold(segment.lemmas.texts[segment.lemmas.ids[token]]));
    count.spans += Number(overlap.length === 1);
    count.strict += Number(right && overlap.length === 1);
  });

  const { sentenceBounds, sentenceEnds, words } = segment;
  const ends = documents.flatMap((_, d) =>
    Array.from(sentenceEnds.subarray(sentenceBounds[d], sentenceBounds[d + 1] - 1), (end) => `${d} ${end}`),
  );
  const goldEnds = documents.flatMap(({ sentences = [] }, d) => sentences.slice(0, -1).map(({ end }) => `${d} ${end}`));
  return {
    language,
    words: gold.length,
    tags: percentage(count.tags, count.units),
    strictTags: agreement(count.strict, words.length, gold.length).f,
    lemmas: gold.some(({ lemma }) => lemma) ? percentage(count.lemmas, count.units) : null,
    tokens: agreement(count.spans, words.length, gold.length),
    sentences: compareSets(ends, goldEnds),
  };
}
