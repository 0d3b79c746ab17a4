import { SECTIONS, type Document, type Registry, type Segment } from '@bioterm/core';
import { findBoilerplate } from '@bioterm/text';
import { readHeadings } from '../labels/read-headings.js';
import { ANY, FINDINGS, isFinding, onlyMember, OTHER } from '../labels/section-set.js';
import type { SectionModel } from '../model/section-model.js';
import { viewAbstracts } from '../views/view-abstracts.js';
import { predict } from './predict.js';

/** One entry for each sentence of a segment. */
export interface SentenceLabels {
  /** The index in `SECTIONS`. Absent from a model that only tells the result section from the rest. */
  sections?: Uint8Array;
  /** 1 in the result section. */
  findings: Uint8Array;
  probabilities: Float32Array;
  /** 1 where the authors' heading decided. */
  byHeading: Uint8Array;
}

export interface LabelOptions {
  /** Let the model decide every sentence. */
  ignoreHeadings?: boolean;
  /** Per sentence: 1 to keep it from the model, as `OTHER`. */
  hidden?: Uint8Array;
}

const TITLE = SECTIONS.indexOf('TITLE');

/** Boilerplate is `OTHER`, a heading that names one section wins, and the model chooses among what is left open. */
export function labelSegment(
  model: SectionModel,
  segment: Segment,
  documents: readonly Document[],
  registry: Registry,
  { ignoreHeadings, hidden }: LabelOptions = {},
): SentenceLabels {
  const { inTitle } = segment;
  const headings = ignoreHeadings ? new Uint8Array(inTitle.length).fill(ANY) : readHeadings(segment);
  const boilerplate = findBoilerplate(segment, documents);
  const sets = headings.map((set, sentence) => (boilerplate[sentence] || hidden?.[sentence] ? OTHER : set));
  const hasSections = model.contents.scheme === 'sections';
  const settles = (set: number): boolean => (hasSections ? onlyMember(set) : isFinding(set)) !== undefined;
  const labels = {
    sections: sets.map((set, sentence) => (inTitle[sentence] ? TITLE : (onlyMember(set) ?? 0))),
    findings: sets.map((set) => +!(set & ~FINDINGS)),
    probabilities: new Float32Array(sets.length).fill(1),
    byHeading: headings.map((set, sentence) => +(set === sets[sentence] && settles(set))),
  };

  const abstracts = viewAbstracts(segment, documents, (sentence) => sets[sentence] === OTHER).filter(({ sentences }) =>
    sentences.some(({ number }) => !labels.byHeading[number]),
  );
  const numbers = new Array<number>();
  for (const { sentences } of abstracts) for (const { number } of sentences) numbers.push(number);
  const stepSets = Uint8Array.from(numbers, (sentence) => sets[sentence]);
  predict(model, model.read(abstracts, registry, stepSets), (step, label, probability) => {
    const sentence = numbers[step];
    if (labels.byHeading[sentence]) return;
    labels.sections[sentence] = label;
    labels.findings[sentence] = +!(model.scheme.sets[label] & ~FINDINGS);
    labels.probabilities[sentence] = probability;
  });
  return hasSections ? labels : { ...labels, sections: undefined };
}
