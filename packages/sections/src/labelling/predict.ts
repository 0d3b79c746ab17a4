import { SECTIONS } from '@bioterm/core';
import type { Batch } from '@bioterm/crf-wasm';
import { FINDINGS } from '../labels/section-set.js';
import type { SectionModel } from '../model/section-model.js';

const OTHER = SECTIONS.indexOf('OTHER');

/**
 * Gives each step's label and its probability. The paper's tags come from Viterbi, as there. A section is the one with
 * the highest marginal, except that a sentence that is probably a finding stays one, and only a probable `OTHER` wins.
 */
export function predict(
  { crf, scheme, contents }: SectionModel,
  batch: Batch,
  take: (step: number, label: number, probability: number) => void,
): void {
  const marginals = crf.marginalsBatch(batch);
  const path = contents.scheme === 'results' ? crf.decodeBatch(batch) : undefined;
  const isFinding = scheme.sets.map((set) => (set & FINDINGS) !== 0);
  const count = isFinding.length;
  for (let step = 0, row = 0; row < marginals.length; step++, row += count) {
    let finding = 0;
    for (let label = 0; label < count; label++) if (isFinding[label]) finding += marginals[row + label];
    if (path) {
      take(step, path[step], isFinding[path[step]] ? finding : 1 - finding);
      continue;
    }
    let best = isFinding.indexOf(true);
    for (let label = 0; label < count; label++) {
      const competes = label === OTHER ? marginals[row + label] > 0.5 : isFinding[label] || finding <= 0.5;
      if (competes && marginals[row + label] > marginals[row + best]) best = label;
    }
    take(step, best, marginals[row + best]);
  }
}
