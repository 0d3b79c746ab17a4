import type { Feature } from './feature.js';
import type { Combiner, Measure, Merge, Weighting } from './measure.js';

/** The kinds of thing that a plugin can add. */
export interface Contracts {
  measures: Measure;
  weightings: Weighting;
  merges: Merge;
  combiners: Combiner;
  features: Feature;
}

/** A plain object, or an `@injectable()` class that the registry resolves with its dependencies. */
export type Entry<Contract> = Contract | (new (...dependencies: never[]) => Contract);

/** The default export of a plugin module. */
export type Plugin = { name: string } & { [Kind in keyof Contracts]?: readonly Entry<Contracts[Kind]>[] };
