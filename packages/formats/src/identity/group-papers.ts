import type { Document } from '@bioterm/core';
import { EVIDENCE, identitiesConflict, identityKeys, type Evidence } from './identity.js';

export interface Paper {
  /** Positions among the documents, ascending. */
  members: number[];
  /** The weakest evidence that joined two of them. */
  evidence?: Evidence;
  pmid?: string;
  doi?: string;
}

/** A key that is shared by more conflicting papers than this is boilerplate, and only neighbours are compared. */
const RIVALS = 16;

/**
 * Sorts records into papers. Keys are taken from the strongest to the weakest and papers in the order of their
 * identifiers, so a record that could belong to either of two papers joins the same one in any order of input.
 */
export function groupPapers(documents: Iterable<Document>): Paper[] {
  const paperOf: Paper[] = [];
  const holders = new Map<string, number[]>();
  for (const document of documents) {
    const member = paperOf.length;
    paperOf.push({ members: [member], pmid: document.pmid, doi: document.doi });
    for (const key of identityKeys(document)) {
      if (!holders.has(key)) holders.set(key, []);
      holders.get(key)?.push(member);
    }
  }
  const shared = [...holders].filter(([, members]) => members.length > 1).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const evidence of EVIDENCE) {
    for (const [, members] of shared.filter(([key]) => key.startsWith(`${evidence}:`))) {
      const distinct: Paper[] = [];
      for (const paper of [...new Set(members.map((member) => paperOf[member]))].sort(byIdentifiers)) {
        const same = distinct.slice(-RIVALS).find((other) => !identitiesConflict(paper, other));
        if (same) absorb(same, paper, evidence, paperOf);
        else distinct.push(paper);
      }
    }
  }
  return [...new Set(paperOf)].map((paper) => ({ ...paper, members: paper.members.sort((a, b) => a - b) }));
}

/** A missing identifier sorts last. */
function byIdentifiers(a: Paper, b: Paper): number {
  const [left, right] = [a, b].map(({ pmid = '~', doi = '~' }) => `${pmid} ${doi}`);
  return Number(left > right) - Number(left < right);
}

function absorb(paper: Paper, other: Paper, evidence: Evidence, paperOf: Paper[]): void {
  for (const member of other.members) {
    paper.members.push(member);
    paperOf[member] = paper;
  }
  paper.evidence = evidence;
  paper.pmid ??= other.pmid;
  paper.doi ??= other.doi;
}
