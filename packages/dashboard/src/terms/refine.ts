import { go } from '../view/navigation.js';
import type { View } from '../view/view.js';

/** Changes the list, and starts at its top. */
export function refine(changes: View, options?: { replace: boolean }): void {
  go({ ...changes, after: undefined, term: undefined }, options);
}
