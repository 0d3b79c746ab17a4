import type { Integers } from './candidate-segment.js';

/** Values that are all below a limit, in as little memory as they fit. */
export function narrow(values: Uint32Array, limit: number): Integers {
  return limit > 2 ** 16 ? values : limit > 2 ** 8 ? new Uint16Array(values) : new Uint8Array(values);
}
