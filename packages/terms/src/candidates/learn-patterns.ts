import { BiotermError, TAGS, type Document, type Pattern, type Vocabulary } from '@bioterm/core';
import { analyseText, detectLanguage } from '@bioterm/text';
import { compareText } from '../evidence/forms.js';
import { uninvert } from '../vocabulary/uninvert.js';
import { LONGEST_CANDIDATE } from './codes.js';

export interface PatternOptions {
  /** Learn from the labels in this language. By default, that of most labels. */
  language?: string;
  /** How many patterns to keep. Default 200. */
  top?: number;
}

const LABELS_PER_BATCH = 20_000;

/** Lossio-Ventura et al., section 3.2: the commonest tag sequences among a vocabulary's terms. */
export async function learnPatterns(vocabulary: Vocabulary, options: PatternOptions = {}): Promise<Pattern[]> {
  const { language = await mainLanguage(vocabulary), top = 200 } = options;
  const labels = vocabulary.labels.filter((label) => (label.language ?? language) === language);
  const phrases = [...new Set(labels.map(({ text }) => asInRunningText(text)))];
  const counts = new Map<string, number>();
  for (let from = 0; from < phrases.length; from += LABELS_PER_BATCH) {
    const documents = phrases.slice(from, from + LABELS_PER_BATCH).map(asDocument);
    const { segments } = await analyseText(documents, { language, stages: ['tags'] });
    const [{ tokenBounds, tags = [] }] = segments;
    for (let sentence = 0; sentence + 1 < tokenBounds.length; sentence++) {
      const sequence = Array.from(tags.slice(tokenBounds[sentence], tokenBounds[sentence + 1]), (tag) => TAGS[tag]);
      if (sequence.length === 0 || sequence.length > LONGEST_CANDIDATE) continue;
      const pattern = sequence.join(' ').replaceAll('PROPN', 'NOUN');
      counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    }
  }
  if (counts.size === 0) {
    throw new BiotermError(
      'INPUT',
      `The vocabulary has no labels in the language ${language}. Choose one with --lang.`,
    );
  }
  return [...counts]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b))
    .slice(0, top)
    .map(([pattern, count]) => ({ tags: pattern.split(' '), count }));
}

/** Without inversion, a closing qualifier in brackets, or the capitals of a heading. */
function asInRunningText(label: string): string {
  return uninvert(label.replace(/ [([][^()[\]]*[)\]]$/, '')).replace(/\p{Lu}\p{Ll}+(?![\p{L}\p{N}])/gu, (word) =>
    word.toLowerCase(),
  );
}

const asDocument = (text: string): Document => ({ id: '', text, sentences: [{ start: 0, end: text.length }] });

/** The language of the labels that state one that has a tagger; otherwise, that of a sample. */
async function mainLanguage({ labels }: Vocabulary): Promise<string> {
  const [english, french] = ['en', 'fr'].map((code) => labels.filter(({ language }) => language === code).length);
  if (english + french > labels.length / 10) return french > english ? 'fr' : 'en';
  const stride = Math.ceil(labels.length / 300);
  const sample = labels.filter((_, at) => at % stride === 0).map(({ text }) => asInRunningText(text));
  return (await detectLanguage({ id: '', text: sample.join('. ') })) === 'fr' ? 'fr' : 'en';
}
