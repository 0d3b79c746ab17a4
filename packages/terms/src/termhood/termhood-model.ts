import type { Model } from '@bioterm/crf-wasm';
import { openModel } from '@bioterm/text';
import { languageOf } from '../languages/index.js';
import { shipped } from '../models.js';
import type { Assess } from '../statistics/term-counts.js';
import { createKernel } from '../terms-kernel.js';
import { describeCounts, type Sink } from './attributes.js';
import { Judge } from './judge.js';
import { loadKnowledge } from './knowledge.js';

/** A logistic regression for one language: a CRF whose sequences have one step. */
export class TermhoodModel {
  private readonly kernel = createKernel();
  /** In an array, since a field would box each new value. */
  private readonly logit = new Float64Array(1);
  private readonly sink: Sink;
  private judging?: Promise<Judge>;

  constructor(
    readonly language: string,
    crf: Model,
  ) {
    const { attributes } = crf;
    this.kernel.give({ tableHashes: attributes, tableValues: crf.weightsOf(attributes) }).run.learnWeights();
    const { logit } = this;
    const weights = this.kernel.take('smallWeights', Float32Array);
    this.sink = { add: (attribute) => (logit[0] += weights[attribute]) };
  }

  /** Opens what `trainTermhood` gave. `name` is for messages. */
  static async open(bytes: Uint8Array, name?: string): Promise<TermhoodModel> {
    const { language, crf } = await openModel(bytes, 'termhood', name);
    return new TermhoodModel(language, crf);
  }

  static readonly shipped = shipped('termhood.crf', (bytes) => TermhoodModel.open(bytes));

  readonly assess: Assess = (term, corpus) => {
    this.logit[0] = 0;
    describeCounts(term, corpus, this.sink);
    return this.logit[0];
  };

  judge(): Promise<Judge> {
    const { kernel, language } = this;
    return (this.judging ??= loadKnowledge(language).then((known) => new Judge(kernel, languageOf(language), known)));
  }
}

/** The user's model if it is for this language, and otherwise the shipped one. */
export async function termhoodFor(language: string, own?: TermhoodModel): Promise<TermhoodModel> {
  return own?.language === language ? own : TermhoodModel.shipped(language);
}
