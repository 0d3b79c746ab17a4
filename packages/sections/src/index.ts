export type { ModelOptions } from './labelling/analyse-for.js';
export { labelBatch, labelledDocuments, type LabelledBatch, type SectionOptions } from './labelling/label-batch.js';
export { labelSegment, type LabelOptions, type SentenceLabels } from './labelling/label-segment.js';
export { setOf } from './labels/section-set.js';
export { cueWordsOf, withoutCueWords } from './model/cue-words.js';
export { openModel, SHIPPED_MODELS, type ModelChoice, type ShippedModel } from './model/open-model.js';
export { SectionModel } from './model/section-model.js';
export { ablate, type Ablation, type AblationOptions } from './scoring/ablate.js';
export { evaluateModel } from './scoring/evaluate-model.js';
export type { SectionScores } from './scoring/tally.js';
export { readExamples, type Example } from './training/read-examples.js';
export { trainModel, type ModelPlan } from './training/train-model.js';
export {
  DEFAULT_FEATURES,
  PAPER_FEATURES,
  trainSections,
  type TrainedModel,
  type TrainOptions,
} from './training/train-sections.js';
