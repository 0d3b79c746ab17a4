import { remember } from '@bioterm/text/words';
import type { Judgement } from '../candidates/candidate-segment.js';
import type { Entries } from '../candidates/dictionary.js';
import type { Found } from '../candidates/find-occurrences.js';
import type { FingerprintTable } from '../keys/fingerprint-table.js';
import type { Language } from '../languages/language.js';
import { createKernel } from '../terms-kernel.js';
import { Judge } from './judge.js';
import type { Knowledge } from './knowledge.js';
import { profileOf } from './word-profile.js';

/** A judge without weights, which writes down what a model would weigh in the occurrences of some terms. */
export class Recorder extends Judge {
  /** By entry of `wanted`: how often its occurrences have each attribute. */
  readonly sums: Map<number, number>[] = [];
  private readonly traitsOf = remember((text) => profileOf(text, this.language, this.knowledge).traits);

  constructor(
    language: Language,
    knowledge: Knowledge,
    private readonly wanted: FingerprintTable,
  ) {
    super(createKernel(), language, knowledge);
  }

  override judge(found: Found, entries: Entries): Judgement {
    const judgement = super.judge(found, entries);
    const { kernel } = this;
    const [attributes, placedWords, places, wordTraits, wordAttributes] = VIEWS.map((name) =>
      kernel.view(name, Int32Array),
    );
    const { occurrenceBounds, fingerprints } = found;
    let sentence = 0;
    this.wanted.findAll(fingerprints).forEach((term, occurrence) => {
      if (term < 0) return;
      while (occurrenceBounds[sentence + 1] <= occurrence) sentence++;
      const sum = (this.sums[term] ??= new Map());
      addEach(sum, attributes, kernel.run.describeAt(sentence, occurrence));
      for (let word = 0, count = kernel.run.placeDescribed(); word < count; word++) {
        const traits = this.traitsOf(entries.list.forms[placedWords[word]]);
        wordTraits.set(traits);
        addEach(sum, wordAttributes, kernel.run.describeWord(traits.length, places[word]));
      }
    });
    return judgement;
  }
}

const VIEWS = ['attributes', 'placedWords', 'places', 'wordTraits', 'wordAttributes'];

function addEach(sum: Map<number, number>, attributes: Int32Array, count: number): void {
  for (let at = 0; at < count; at++) sum.set(attributes[at], (sum.get(attributes[at]) ?? 0) + 1);
}
