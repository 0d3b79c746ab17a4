import type { Document, Pattern, Segment, TextStage } from '@bioterm/core';
import { languageOf } from '../languages/index.js';
import { shippedPatterns } from '../models.js';
import type { Judge } from '../termhood/judge.js';
import type { CandidateSegment } from './candidate-segment.js';
import { findCandidates } from './find-candidates.js';
import { literalGrammar, tolerantGrammar } from './grammar.js';
import { Describer } from './words.js';

export interface CandidateOptions {
  /** `paper` keys a candidate by its lower-cased form, with no stop list and no grouping. */
  preset?: 'paper';
  /** In place of those learned from MeSH. */
  patterns?: readonly Pattern[];
}

/** The stages of text analysis that `candidatesOf` reads. */
export function stagesFor({ preset }: CandidateOptions): TextStage[] {
  return preset === 'paper' ? ['tags'] : ['tags', 'abbreviations'];
}

/** The candidates of an analysed segment. `documents` is its batch. */
export async function candidatesOf(
  segment: Segment,
  documents: readonly Document[],
  { preset, patterns }: CandidateOptions = {},
  judge?: Judge,
): Promise<CandidateSegment> {
  const language = languageOf(segment.language);
  const isPaper = preset === 'paper';
  const isTolerant = !isPaper && !patterns;
  const used = patterns ?? (await shippedPatterns(language.code));
  return findCandidates(isPaper ? { ...segment, abbreviations: undefined } : segment, documents, {
    language,
    grammar: isTolerant ? tolerantGrammar(used, language) : literalGrammar(used, { stopList: !isPaper }),
    describer: Describer.of(language, preset),
    forcesLongForms: isTolerant,
    judge,
  });
}
