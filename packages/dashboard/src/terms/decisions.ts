import { signal } from '@preact/signals';
import { changeInTurn } from '../api/client.js';
import { graphql } from '../api/graphql.js';

const DECIDE = graphql(`
  mutation Decide($corpus: String!, $id: ID!, $verdict: Verdict) {
    decide(corpus: $corpus, terms: [$id], verdict: $verdict) {
      name
    }
  }
`);

const NEWS = { accepted: 'Accepted', rejected: 'Rejected', none: 'Undecided:' };

export type Verdict = ReturnType<typeof graphql.scalar<'Verdict'>> | null;

export interface Decidable {
  id: string;
  term: string;
  decision: Verdict;
}

/**
 * The decisions made on this visit to a corpus. Each shows at once, over the answers already fetched, so a rejected
 * term keeps its row until the list is fetched again. One that the server does not store is taken off, and reported.
 */
export class Decisions {
  /** What was last done, in words. */
  readonly news = signal('');
  readonly unsaved = signal<{ terms: string[]; cause: string }>();
  /** Each term as it was before a decision, the latest last. */
  readonly history = signal<Decidable[]>([]);
  private readonly shown = signal<Record<string, Verdict | undefined>>({});
  private readonly stored: Record<string, Verdict> = {};
  private waiting = 0;

  constructor(private readonly corpus: string) {}

  verdictOf({ id, decision }: Decidable): Verdict {
    const shown = this.shown.value[id];
    return shown === undefined ? decision : shown;
  }

  decide(term: Decidable, verdict: Verdict): void {
    const before = { ...term, decision: this.verdictOf(term) };
    this.history.value = [...this.history.value, before];
    void this.record(term, verdict);
  }

  /** Takes back the latest decision, and gives its term. */
  undo(): Decidable | undefined {
    const last = this.history.value.at(-1);
    this.history.value = this.history.value.slice(0, -1);
    if (last) void this.record(last, last.decision);
    return last;
  }

  private async record({ id, term }: Decidable, verdict: Verdict): Promise<void> {
    this.shown.value = { ...this.shown.value, [id]: verdict };
    this.news.value = `${NEWS[verdict ?? 'none']} “${term}”`;
    this.waiting++;
    try {
      await changeInTurn(DECIDE, { corpus: this.corpus, id, verdict });
      this.stored[id] = verdict;
    } catch (error) {
      this.news.value = '';
      this.unsaved.value = { terms: [...(this.unsaved.value?.terms ?? []), term], cause: (error as Error).message };
    }
    if (--this.waiting === 0) this.shown.value = { ...this.stored };
  }
}
