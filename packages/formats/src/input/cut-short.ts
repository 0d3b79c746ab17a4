import { BiotermError } from '@bioterm/core';

/** The error for a file that ends too early. `evidence` says how that shows. */
export function cutShort(evidence: string): BiotermError {
  return new BiotermError('INPUT', `the file is cut short (${evidence}). Export or download it again.`);
}
