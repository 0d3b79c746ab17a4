import type { Tag } from '@bioterm/core';
import type { LemmaExample } from '@bioterm/text/training';
import { fold } from '@bioterm/text/words';

/** Settles which lemma a word has under a tag, where sources differ. */
export class LemmaVotes {
  private readonly ballots = new Map<string, Map<string, number>>();

  add(form: string, tag: Tag, lemma: string, weight: number): void {
    if (!/^[\p{L}'’-]+$/u.test(form) || lemma === '_') return;
    const word = `${tag} ${fold(form)}`;
    const ballot = this.ballots.get(word) ?? new Map<string, number>();
    this.ballots.set(word, ballot.set(fold(lemma), (ballot.get(fold(lemma)) ?? 0) + weight));
  }

  has(form: string, tag: Tag): boolean {
    return this.ballots.has(`${tag} ${fold(form)}`);
  }

  winners(): LemmaExample[] {
    return Array.from(this.ballots, ([word, ballot]) => {
      const [tag, key] = word.split(' ');
      const [lemma] = [...ballot].reduce((a, b) => (b[1] > a[1] ? b : a));
      return { key, tag: tag as Tag, lemma };
    });
  }
}
