import { closest, distance } from 'fastest-levenshtein';
import { BiotermError } from './error.js';

/** The error for a name that is not among the choices, with the nearest one if it looks like a slip. */
export function unknownName(kind: string, name: string, choices: readonly string[]): BiotermError {
  const nearest = closest(name, choices) as string | undefined;
  const hint = nearest && distance(name, nearest) <= 2 ? ` Did you mean "${nearest}"?` : '';
  return new BiotermError(
    'USAGE',
    `Unknown ${kind} ${JSON.stringify(name)}.${hint} Choose from: ${choices.join(', ')}.`,
  );
}
