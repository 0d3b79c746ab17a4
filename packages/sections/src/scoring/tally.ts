import type { Section } from '@bioterm/core';
import { isFinding, onlyMember, TEXT_SECTIONS, type SectionSet } from '../labels/section-set.js';

/** Precision, recall and F1 run from 0 to 1. */
export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
  /** The sentences that truly are in the class. */
  support: number;
}

export interface SectionScores {
  /** The sentences that the answers place in or out of the result section. */
  sentences: number;
  /** Of the result section: `RESULTS` and `CONCLUSIONS` together. */
  result: ClassScores;
  /** The remaining members count the sentences whose answer is one section. A model without sections has none. */
  sections?: Partial<Record<Section, ClassScores>>;
  /** The sections' F1, weighted by their support. */
  weightedF1?: number;
  /** `confusion[answer][prediction]` is a count of sentences. */
  confusion?: Record<string, Record<string, number>>;
  /** The mean gap between probability and accuracy, over ten bins of equal width. */
  calibrationError?: number;
}

export interface Prediction {
  /** An index in `SECTIONS`, unless the model has no sections. */
  section?: number;
  isFinding: boolean;
  probability: number;
}

const BINS = 10;

/** Counts predictions against answers, sentence by sentence. */
export class Tally {
  /** [answer][prediction], for out of and in the result section. */
  private readonly findings = square(2);
  private readonly confusion = square(TEXT_SECTIONS.length);
  /** Per bin of probability: Σ (probability − 1 if right). */
  private readonly gaps = new Float64Array(BINS);

  add(answer: SectionSet, { section, probability, ...predicted }: Prediction): void {
    const inResults = isFinding(answer);
    if (inResults !== undefined) this.findings[+inResults][+predicted.isFinding]++;
    const only = onlyMember(answer);
    if (only === undefined || section === undefined) return;
    this.confusion[only][section]++;
    this.gaps[Math.min(Math.floor(probability * BINS), BINS - 1)] += probability - +(only === section);
  }

  scores(): SectionScores {
    const scores = { sentences: sum(this.findings.flat()), result: scoresOf(this.findings, 1) };
    const total = sum(this.confusion.flat());
    if (total === 0) return scores;
    const sections = TEXT_SECTIONS.map((_, index) => scoresOf(this.confusion, index));
    return {
      ...scores,
      sections: bySection(sections),
      weightedF1: sum(sections.map(({ f1, support }) => f1 * support)) / total,
      confusion: bySection(this.confusion.map(bySection)),
      calibrationError: sum(Array.from(this.gaps, Math.abs)) / total,
    };
  }
}

function scoresOf(confusion: number[][], index: number): ClassScores {
  const right = confusion[index][index];
  const [support, predicted] = [sum(confusion[index]), sum(confusion.map((row) => row[index]))];
  const share = (whole: number): number => (right === 0 ? 0 : right / whole);
  return { precision: share(predicted), recall: share(support), f1: share((support + predicted) / 2), support };
}

const square = (size: number): number[][] => Array.from({ length: size }, () => Array<number>(size).fill(0));

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const bySection = <Value>(values: Value[]): Record<string, Value> =>
  Object.fromEntries(values.map((value, index) => [TEXT_SECTIONS[index], value]));
