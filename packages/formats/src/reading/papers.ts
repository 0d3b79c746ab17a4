import type { Document } from '@bioterm/core';
import { groupPapers, type Paper } from '../identity/group-papers.js';
import { HintIndex } from '../identity/hint-index.js';
import { mergeRecords } from '../identity/merge-records.js';
import type { FileRecord, Found } from './read-file.js';
import type { Report } from './report.js';
import { Spool } from './spool.js';

/** Input up to this size waits in memory. Past it, records go to a temporary file as they come. */
const MEMORY_BYTES = 48 * 2 ** 20;

/**
 * Takes records and deletions, and then gives each paper once, at the place of its first record. The last record of the
 * input may be the fullest of its paper or delete it, so nothing can be given before all is read.
 */
export class Papers {
  private readonly records = new Spool();
  private hints = new HintIndex();
  /** For each PMID to delete, the number of records that came before the order. */
  private readonly deletions = new Map<number, number>();
  private bytes: number;

  constructor(expectedBytes: number) {
    this.bytes = expectedBytes > MEMORY_BYTES ? expectedBytes : 0;
  }

  add(found: Found): void {
    if ('deletedPmid' in found) return void this.deletions.set(Number(found.deletedPmid) || NaN, this.records.length);
    this.records.push(found.record);
    this.hints.add(found.record.document);
    if (found.bytes > 0 && (this.bytes += found.bytes) > MEMORY_BYTES) this.records.spill();
  }

  *documents(report: Report): Generator<Document> {
    const { records } = this;
    const { papers, deleted } = this.settle();
    for (let index = 0; index < records.length; index++) {
      report.progress?.('records', index, records.length);
      const paper = papers.get(index);
      if (deleted[index]) report.counts.deleted++;
      else if (!paper) yield records.at(index).document;
      else if (paper.members[0] === index) yield merge(paper, records, report);
    }
  }

  close(): void {
    this.records.close();
  }

  /** Tells by their numbers which records are deleted and which share a paper. The hints are then let go. */
  private settle(): { papers: Map<number, Paper>; deleted: Uint8Array } {
    const { records, hints, deletions } = this;
    this.hints = new HintIndex();
    const deleted = new Uint8Array(records.length);
    if (deletions.size > 0)
      for (const index of deleted.keys()) deleted[index] = Number(index < (deletions.get(hints.pmidOf(index)) ?? 0));
    const papers = new Map<number, Paper>();
    for (const cluster of hints.clusters()) {
      const present = cluster.filter((index) => !deleted[index]);
      for (const paper of papersAmong(present, records, hints))
        if (paper.members.length > 1) for (const index of paper.members) papers.set(index, paper);
    }
    return { papers, deleted };
  }
}

function papersAmong(indexes: number[], records: Spool, hints: HintIndex): Paper[] {
  if (indexes.some((index) => hints.pmidOf(index) === 0)) {
    const papers = groupPapers(documentsAt(records, indexes));
    return papers.map(({ members, evidence }) => ({ members: members.map((member) => indexes[member]), evidence }));
  }
  // PMIDs alone decide among records that all have one, so none need be fetched.
  const byPmid = new Map<number, Paper>(
    indexes.map((index) => [hints.pmidOf(index), { members: [], evidence: 'pmid' }]),
  );
  for (const index of indexes) byPmid.get(hints.pmidOf(index))?.members.push(index);
  return [...byPmid.values()];
}

function* documentsAt(records: Spool, indexes: number[]): Generator<Document> {
  for (const index of indexes) yield records.at(index).document;
}

function merge({ members, evidence = 'pmid' }: Paper, records: Spool, { counts, notify }: Report): Document {
  // Of exact copies, of which there may be thousands, one is held.
  const distinct = new Map<string, FileRecord & { index: number }>();
  const origins = members.map((index) => {
    const record = records.at(index);
    const { document, revised, file, place } = record;
    const content = JSON.stringify([revised, document]);
    if (!distinct.has(content)) distinct.set(content, { ...record, index });
    return { index, id: document.id, title: document.title, file, place };
  });
  const { kept, document } = mergeRecords([...distinct.values()]);
  const into = { id: document.id, file: kept.file, place: kept.place };
  for (const { index, ...origin } of origins)
    if (index !== kept.index) notify({ kind: 'merged', ...origin, into, evidence });
  counts.merged += members.length - 1;
  return document;
}
