import { Lane, type DeskOptions, type TermSource } from '@bioterm/engine/desk';
import { LIMITS } from './limits.js';

/** The threads that do the work, one for each kind, so that a long task holds up only its own kind. */
export class Lanes {
  /** Quick reads of the store. */
  readonly lookup: Lane;
  /** Holds the stored corpora's indexes and rankings. */
  readonly ranking: Lane;
  /** Analyses the documents that come with a request. */
  readonly analysis: Lane;
  /** Changes corpora, in the order asked. */
  readonly intake: Lane;

  constructor(options: DeskOptions) {
    this.lookup = new Lane(options, LIMITS.queuedRequests);
    this.ranking = new Lane(options, LIMITS.queuedRequests);
    this.analysis = new Lane(options, LIMITS.queuedRequests);
    this.intake = new Lane(options, LIMITS.queuedImports);
  }

  termsOf(source: TermSource): Lane['terms'] {
    return ('corpus' in source ? this.ranking : this.analysis).terms;
  }

  async close(): Promise<void> {
    await Promise.all([this.lookup, this.ranking, this.analysis, this.intake].map((lane) => lane.close()));
  }
}
