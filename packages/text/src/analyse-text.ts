import type { Document, Segment, TextStage } from '@bioterm/core';
import { findAbbreviations } from './abbreviations/find-abbreviations.js';
import { findEntities, loadEntityTagger, NO_ENTITIES } from './entities/find-entities.js';
import { detectLanguage, evidentLanguage } from './languages/detect-language.js';
import { LANGUAGE_CODES, LANGUAGES, languageOf } from './languages/index.js';
import type { Language } from './languages/language.js';
import { lemmatise, loadLemmaRules } from './lemmas/lemmatise.js';
import { loadLexicon } from './lexicon/lexicon.js';
import { buildSegment, forgetWords } from './segment-builder.js';
import { restoreCase } from './tags/restore-case.js';
import { loadTagger, tagWords } from './tags/tag-words.js';
import type { TrainedModel } from './trained-model.js';

/** The words of about 5,000 abstracts; and of 35,000, where stages would have to describe each anew. */
const MOST_WORDS = 80_000;
const MOST_DESCRIBED_WORDS = 320_000;

export interface TextOptions {
  /** Analyse every document as this language. By default it is detected for each. */
  language?: string;
  /** What to add to sentences and tokens. Lemmas bring tags with them, and entities bring abbreviations. */
  stages?: readonly TextStage[];
  /** Replaces the shipped tagger of its language. */
  tagger?: TrainedModel;
  /** Replaces the shipped entity tagger of its language. */
  entityTagger?: TrainedModel;
}

export interface TextAnalysis {
  /** One for each language that occurs. */
  segments: Segment[];
  /** The documents in other languages, by position in the batch. */
  leftOut: { document: number; language: string }[];
}

/** Analyses a batch. What it finds in a document does not depend on the others. */
export async function analyseText(documents: readonly Document[], options: TextOptions = {}): Promise<TextAnalysis> {
  const forced = options.language && languageOf(options.language).code;
  const codes: string[] = [];
  for (const document of documents) codes.push(forced || evidentLanguage(document) || (await detectLanguage(document)));

  const segments: Segment[] = [];
  for (const language of LANGUAGES) {
    const positions = [...codes.keys()].filter((position) => codes[position] === language.code);
    if (positions.length > 0) segments.push(await analyseLanguage(documents, positions, language, options));
  }
  const leftOut = codes
    .map((language, document) => ({ document, language }))
    .filter(({ language }) => !LANGUAGE_CODES.includes(language));
  return { segments, leftOut };
}

async function analyseLanguage(
  documents: readonly Document[],
  positions: readonly number[],
  language: Language,
  { stages = [], tagger, entityTagger }: TextOptions,
): Promise<Segment> {
  const { code } = language;
  const { segment, words: written, supplied } = buildSegment(documents, positions, language);
  forgetWords(language, stages.length > 0 ? MOST_DESCRIBED_WORDS : MOST_WORDS);
  if (stages.includes('tags') || stages.includes('lemmas')) {
    const lexicon = await loadLexicon(code);
    const words = restoreCase(written, lexicon);
    const tagged = tagWords(words, supplied, tagger?.language === code ? tagger : await loadTagger(code), lexicon);
    Object.assign(segment, tagged);
    if (stages.includes('lemmas')) segment.lemmas = lemmatise(words, tagged.tags, supplied, await loadLemmaRules(code));
  }
  if (stages.includes('abbreviations') || stages.includes('entities')) {
    segment.abbreviations = findAbbreviations(segment, language);
  }
  if (stages.includes('entities')) {
    const model =
      entityTagger?.language === code ? entityTagger : language.hasEntities && (await loadEntityTagger(code));
    segment.entities = model ? await findEntities(segment, written, model) : NO_ENTITIES;
  }
  return segment;
}
