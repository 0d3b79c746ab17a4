// A class with an injected service. Try:
//   bioterm terms examples/asthma.jsonl --plugin examples/plugins/drugs.ts --measure drug-names --top 5
import { inject, injectable, type Plugin, type ScoringMeasure, type TermStatistics } from '@bioterm/core';

/** Knows some of the stems that end international non-proprietary drug names. */
@injectable()
class DrugStems {
  private readonly stems = /(mab|onide|terol|lukast|tinib|statin|pril|sartan|olol|cillin)$/i;

  recognises(name: string): boolean {
    return this.stems.test(name);
  }
}

@injectable()
class DrugNames implements ScoringMeasure {
  readonly name = 'drug-names';
  readonly description = 'The documents that name a drug';

  constructor(@inject(DrugStems) private readonly stems: DrugStems) {}

  score(term: TermStatistics): number {
    // `text` is spelled on demand, so the numbers are tested first.
    return term.wordCount === 1 && this.stems.recognises(term.text) ? term.documentFrequency : 0;
  }
}

export default { name: 'drugs', measures: [DrugNames] } satisfies Plugin;
