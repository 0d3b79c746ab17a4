import { identitiesConflict, identityKeys, mergeRecords } from '@bioterm/formats';
import type { Changes, IdentityRule, StoredCorpus, StoredDocument } from '@bioterm/store';
import { batches, type Documents } from '../pipeline/batches.js';
import type { AnalysisOptions, Pipeline } from '../pipeline/pipeline.js';
import { analyseStored, completeAnalysis } from './analyse-stored.js';

export interface AddOptions extends Pick<AnalysisOptions, 'onLeftOut'> {
  /** A document also replaces the stored ones with its `id`, which is otherwise only a label. */
  replaceIds?: boolean;
  /** PMIDs to delete, unless a document brings them anew. Read after the documents, so it may fill as they do. */
  deletions?: ReadonlySet<string>;
}

export interface Additions extends Changes {
  deleted: number;
}

const RULE: IdentityRule = {
  keysOf: identityKeys,
  conflict: identitiesConflict,
  // What arrives counts as the latest revision. It keeps from the stored record what it lacks, the abstract included.
  replace: (stored, arrived) =>
    mergeRecords([...stored.map((document) => ({ document, revised: '1' })), { document: arrived, revised: '2' }])
      .document,
};

/** Commits batch by batch, so an interrupted run keeps what it stored and a second run completes it. */
export async function addDocuments(
  pipeline: Pipeline,
  corpus: StoredCorpus,
  documents: Documents,
  { replaceIds, deletions = new Set(), onLeftOut }: AddOptions,
): Promise<Additions> {
  const additions = { added: 0, replaced: 0, unchanged: 0, deleted: 0 };
  const arrivedPmids = new Set<string | undefined>();
  async function* stored(): AsyncGenerator<StoredDocument> {
    for await (const batch of batches(documents)) {
      const { keys, ...changes } = corpus.intake.put(batch, RULE, { byId: replaceIds });
      for (const kind of ['added', 'replaced', 'unchanged'] as const) additions[kind] += changes[kind];
      for (const { pmid } of batch) arrivedPmids.add(pmid);
      yield* corpus.documents.list({ keys, unanalysed: true });
    }
  }
  await analyseStored(pipeline, corpus, stored(), onLeftOut);
  additions.deleted = corpus.intake.deleteByPmid([...deletions].filter((pmid) => !arrivedPmids.has(pmid)));
  await completeAnalysis(pipeline, corpus);
  return additions;
}
