import { useKeys } from '../parts/use-keys.js';
import type { Decidable, Decisions, Verdict } from './decisions.js';

/** `a` accepts the term and `r` rejects it. A key that is held down decides one term, not all that follow. */
export function useDecisionKeys(decisions: Decisions, term?: Decidable | null, onDecided?: () => void): void {
  const decide = (verdict: Verdict) => (event: KeyboardEvent) => {
    if (!term || event.repeat) return;
    decisions.decide(term, verdict);
    onDecided?.();
  };
  useKeys({ a: decide('accepted'), r: decide('rejected') });
}
